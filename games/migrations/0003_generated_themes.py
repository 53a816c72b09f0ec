from typing import Any

from django.db import migrations, models


def keep_what_was_played(apps: Any, schema_editor: Any) -> None:
    """Nobody knows which of a theme's questions were opened, and a repeat is the worse mistake."""
    themes = apps.get_model("games", "PlayedTheme").objects.values("theme")
    apps.get_model("packs", "Question").objects.filter(theme__in=themes).update(played=True)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_trash"),
        ("packs", "0003_played_and_generated"),
    ]

    operations = [
        migrations.AddField(
            model_name="savedgame",
            name="deals_played",
            field=models.BooleanField(default=False, verbose_name="Themes played before"),
        ),
        migrations.AddField(
            model_name="savedgame",
            name="generated",
            field=models.CharField(
                blank=True,
                choices=[("", "None"), ("family", "Family"), ("grown_up", "Grown-up")],
                max_length=16,
                verbose_name="Generated themes",
            ),
        ),
        migrations.AddField(
            model_name="savedgame",
            name="language",
            field=models.CharField(
                blank=True,
                choices=[("ru", "Русский"), ("en", "English")],
                max_length=2,
                verbose_name="Their language",
            ),
        ),
        migrations.AddField(
            model_name="savedgame",
            name="quick",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.RunPython(keep_what_was_played, migrations.RunPython.noop),
        migrations.DeleteModel(
            name="PlayedTheme",
        ),
    ]
