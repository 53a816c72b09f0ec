from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("packs", "0003_played_and_generated"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="question",
            index=models.Index(fields=["theme", "position", "id"], name="questions_in_order"),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(fields=["pack", "position", "id"], name="rounds_in_order"),
        ),
        migrations.AddIndex(
            model_name="theme",
            index=models.Index(fields=["round", "position", "id"], name="themes_in_order"),
        ),
    ]
