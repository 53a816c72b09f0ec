from django.template.loader import render_to_string
from django.utils.html import strip_tags

from rooms.match.table import Line


def log_line(game, cue):
    """As a table's log words it, when Ann did it to Bob."""
    line = Line(1, 0, cue.name, cue.tone, game, who="Ann", other="Bob", details=cue.details)
    return " ".join(strip_tags(render_to_string(f"play/{game}/line.jinja", {"line": line})).split())
