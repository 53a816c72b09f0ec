"""The outlines of the letters that pictures are lettered with."""

from files import ROOT, keep_licence, write
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

FONTS = ROOT / "static" / "fonts"


def extract() -> None:
    letters = {}
    for cut in ("latin", "cyrillic"):
        font = TTFont(FONTS / f"nunito-800-{cut}.woff2")
        glyphs = font.getGlyphSet()
        for code, name in sorted(font.getBestCmap().items()):
            pen = SVGPathPen(glyphs, ntos=lambda number: str(round(number)))
            glyphs[name].draw(pen)
            letters[chr(code)] = (glyphs[name].width, pen.getCommands())
    write("letters.json", letters)
    keep_licence("nunito", (FONTS / "LICENSE-nunito.txt").read_bytes())
