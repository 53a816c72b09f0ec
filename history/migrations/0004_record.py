from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("history", "0003_link_accounts"), ("preferans", "0002_kept_sheet")]

    operations = [
        migrations.AlterModelTable("Match", "history_match"),
        migrations.RenameModel("Match", "Record"),
        migrations.AlterModelTable("TrashedMatch", "history_trashedmatch"),
        migrations.RenameModel("TrashedMatch", "TrashedRecord"),
    ]
