from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("packs", "0002_cuts_and_reveals"),
    ]

    operations = [
        migrations.CreateModel(
            name="PlayedKey",
            fields=[
                ("key", models.CharField(primary_key=True, serialize=False)),
            ],
        ),
        migrations.AddField(
            model_name="pack",
            name="dealt_digest",
            field=models.CharField(blank=True, editable=False),
        ),
        migrations.AddField(
            model_name="question",
            name="key",
            field=models.CharField(blank=True, db_index=True, editable=False),
        ),
        migrations.AddField(
            model_name="question",
            name="origin",
            field=models.CharField(blank=True, editable=False),
        ),
        migrations.AddField(
            model_name="question",
            name="played",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="theme",
            name="unchecked",
            field=models.BooleanField(default=False, editable=False),
        ),
    ]
