"""Contact sheets: many labelled screenshots in one picture."""

from PIL import Image, ImageDraw, ImageFont

WIDTH = 2000
GAP = 8
LABEL_HEIGHT = 22
WIDE_GRID = (3, 3)
NARROW_GRID = (7, 2)
# A long page would squeeze the others on its sheet, so only its top is shown.
TALLEST_WIDE, TALLEST_NARROW = 0.75, 3


def write_sheets(shots, stem):
    """`shots` are labels with paths, all of one width. Writes STEM-1.png and so on."""
    with Image.open(shots[0][1]) as first:
        narrow = first.width < 800
    columns, rows = NARROW_GRID if narrow else WIDE_GRID
    width = WIDTH // columns - GAP
    tallest = round(width * (TALLEST_NARROW if narrow else TALLEST_WIDE))
    tiles = [(label, _shrunk(path, width, tallest)) for label, path in shots]
    for number, start in enumerate(range(0, len(tiles), columns * rows), 1):
        sheet = _sheet(tiles[start : start + columns * rows], columns)
        sheet.save(f"{stem}-{number}.png", compress_level=1)


def _shrunk(path, width, tallest):
    with Image.open(path) as shot:
        shrunk = shot.resize((width, shot.height * width // shot.width), Image.Resampling.LANCZOS)
    return shrunk.crop((0, 0, width, min(shrunk.height, tallest)))


def _sheet(tiles, columns):
    pitch = max(tile.height for _label, tile in tiles) + LABEL_HEIGHT + GAP
    sheet = Image.new("RGB", (WIDTH, pitch * -(-len(tiles) // columns)), "white")
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(16)
    for place, (label, tile) in enumerate(tiles):
        row, column = divmod(place, columns)
        left, top = column * (tile.width + GAP), row * pitch
        pen.text((left + 2, top + 2), label, "black", font)
        sheet.paste(tile, (left, top + LABEL_HEIGHT))
    return sheet
