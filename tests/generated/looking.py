"""Reads a picture's shapes back, as an eye would. A point is a complex number."""

from xml.etree import ElementTree

from tests.generated.lettering import place_of, read

BY_CORNERS = {
    4: ("Square", "Квадрат"),
    16: ("Star", "Звезда"),
    36: ("Circle", "Круг"),
    48: ("Flower", "Цветок"),
}


def find(svg, name):
    return ElementTree.fromstring(svg).findall(f".//{{*}}{name}")


def points(element):
    if element.tag.endswith("circle"):
        return [complex(float(element.get("cx")), float(element.get("cy")))]
    return [complex(*map(float, pair.split(","))) for pair in element.get("points").split()]


def middle(element):
    return sum(points(element)) / len(points(element))


def cross(one, other):
    """Positive if the other lies clockwise from the one, on a screen."""
    return (one.conjugate() * other).imag


def names(polygon):
    """In both languages, by its outline and never its colour."""
    corners = points(polygon)
    if len(corners) == 12:
        reaches = sorted(abs(corner - middle(polygon)) for corner in corners)
        is_cross = reaches[-1] - reaches[4] < 0.1
        return ("Cross", "Крест") if is_cross else ("Pinwheel", "Вертушка")
    if (
        len(corners) == 4
        and corners[0].real != corners[1].real
        and corners[0].imag != corners[1].imag
    ):
        return "Diamond", "Ромб"
    return BY_CORNERS[len(corners)]


def writing(element):
    """Each run of letters in it, with where it starts."""
    runs = (run for run in element.iterfind(".//{*}g") if "fill" in run.attrib)
    return [(complex(*place_of(run)[::-1]), read(run, "en")) for run in runs]
