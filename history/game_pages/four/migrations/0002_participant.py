from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("four", "0001_initial"), ("history", "0003_link_accounts")]

    operations = [
        migrations.AlterModelTable("Part", "four_part"),
        migrations.RenameModel("Part", "Participant"),
        migrations.AlterField(
            "Participant", "game", models.ForeignKey("four.game", models.CASCADE, "participants")
        ),
    ]
