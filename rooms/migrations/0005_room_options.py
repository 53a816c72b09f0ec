import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0004_last_evening"),
    ]

    operations = [
        migrations.CreateModel(
            name="RoomOptions",
            fields=[
                (
                    "room",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="rooms.room",
                        to_field="match_id",
                    ),
                ),
                ("data", models.TextField()),
            ],
        ),
        migrations.RunSQL(
            "INSERT INTO rooms_roomoptions (room_id, data) SELECT match_id, options FROM rooms_room"
        ),
        migrations.RemoveField(model_name="room", name="options"),
    ]
