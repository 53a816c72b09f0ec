from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class RoomsConfig(AppConfig):
    name = "rooms"
    verbose_name = _("Open rooms")

    def ready(self) -> None:
        # Only the admin shows these names. In the model's Meta they would cost a migration.
        room = self.get_model("Room")._meta
        room.verbose_name, room.verbose_name_plural = _("room"), _("rooms")
