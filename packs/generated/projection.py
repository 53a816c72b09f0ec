"""Lambert's azimuthal equal-area projection, for the Earth and for the sky."""

from math import cos, radians, sin, sqrt

from msgspec import Struct

from packs.generated.drawing import HEIGHT, Point

Degrees = tuple[float, float]
"""Longitude, then latitude."""

EARTH_KM = 6371


def flatten(place: Degrees, centre: Degrees) -> Point:
    """In radii from the centre, with east to the right and north up, as y falls."""
    turn, lat, middle = radians(place[0] - centre[0]), radians(place[1]), radians(centre[1])
    stretch = sqrt(2 / (1 + sin(middle) * sin(lat) + cos(middle) * cos(lat) * cos(turn)))
    north = cos(middle) * sin(lat) - sin(middle) * cos(lat) * cos(turn)
    return stretch * cos(lat) * sin(turn), -stretch * north


class Frame(Struct, frozen=True, array_like=True):
    """What a map shows. It is `HEIGHT` high."""

    centre: Degrees
    height_km: int
    width: int

    def spot(self, place: Degrees) -> Point:
        x, y = flatten(place, self.centre)
        scale = EARTH_KM * HEIGHT / self.height_km
        return self.width / 2 + x * scale, HEIGHT / 2 + y * scale

    def margin(self, place: Degrees) -> float:
        """To the nearest edge, and negative for a place off the map."""
        x, y = self.spot(place)
        return min(x, y, self.width - x, HEIGHT - y)
