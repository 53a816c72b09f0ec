"""The flags that are asked about, without the names that flag-icons leaves in them."""

import io
import re

from files import from_npm, keep_licence, write
from PIL import Image, ImageChops, ImageStat
from resvg_py import svg_to_bytes

from packs.generated.drawing import picture
from packs.generated.kinds.flags import hoisted
from packs.generated.places import codes_in

PACKAGE = "flag-icons@7.6.0"
MOST_BYTES = 60_000


def extract() -> None:
    files = from_npm(PACKAGE)
    codes = codes_in("flags.toml")
    drawings = {code: files[f"flags/4x3/{code.lower()}.svg"].decode() for code in codes}
    write("flags.json", {code: _lightened(_nameless(svg)) for code, svg in drawings.items()})
    keep_licence("flag-icons", files["LICENSE"])


def _nameless(svg: str) -> str:
    """What the root holds, with numbers for ids."""
    root, _bracket, inside = svg.strip().removesuffix("</svg>").partition(">")
    if 'viewBox="0 0 640 480"' not in root:
        raise ValueError(f"A flag of another size: {root}")
    if paint := re.findall(r' (?:fill|stroke|style)[\w-]*="[^"]*"', root):
        inside = f"<g{''.join(paint)}>{inside}</g>"
    inside = re.sub(r' class="[^"]*"', "", re.sub(r">\s+", ">", inside.strip()))
    for number, name in enumerate(re.findall(r' id="([^"]*)"', inside)):
        inside = re.sub(rf'(?<=["#]){re.escape(name)}(?=[")])', f"i{number}", inside)
    return inside


def _lightened(flag: str) -> str:
    """A heavy coat of arms loses the strokes that show least for their bytes."""
    if len(flag) <= MOST_BYTES:
        return flag
    whole = _rendered(flag)

    def worth(stroke: str) -> float:
        lost = ImageChops.difference(whole, _rendered(flag.replace(stroke, "", 1)))
        return sum(ImageStat.Stat(lost).sum) / len(stroke)

    strokes = [one for one in re.findall("<path [^>]*/>", flag) if " id=" not in one]
    for stroke in sorted(strokes, key=worth):
        if len(flag) > MOST_BYTES:
            flag = flag.replace(stroke, "", 1)
    return flag


def _rendered(flag: str) -> Image.Image:
    png = svg_to_bytes(svg_string=picture(hoisted(flag)), width=400, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGB")
