from django.db import migrations

# The trash names each row's model, and would skip one that it does not know.
RELABEL = """
    UPDATE history_trashedmatch SET "rows" = replace("rows", '"model": "{}"', '"model": "{}"')
"""
OLD, NEW = "preferans.part", "preferans.participant"


class Migration(migrations.Migration):
    dependencies = [("history", "0004_record"), ("preferans", "0002_kept_sheet")]

    operations = [
        migrations.AlterModelTable("Part", "preferans_part"),
        migrations.RenameModel("Part", "Participant"),
        migrations.RunSQL(RELABEL.format(OLD, NEW), RELABEL.format(NEW, OLD)),
    ]
