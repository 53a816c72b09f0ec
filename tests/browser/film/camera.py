"""Records a page as the browser draws it, and cuts the record into strips or an animation."""

import time
from base64 import b64decode
from bisect import bisect_right
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

STRIP_FRAMES = 6
STRIPS_ON_A_SHEET = 7
STRIP_HEIGHT = 170
LABEL_HEIGHT = 20
GAP = 4
ANIMATION_HEIGHT = 360
FRAME_MS = 80


class Camera:
    def __init__(self, page):
        self.times, self.frames = [], []
        self.devtools = page.context.new_cdp_session(page)
        self.devtools.on("Page.screencastFrame", self._keep)
        self.devtools.send("Page.startScreencast", {"format": "jpeg", "quality": 92})

    def stop(self):
        self.devtools.remove_listener("Page.screencastFrame", self._keep)
        self.devtools.send("Page.stopScreencast")

    def at(self, moment, height):
        """What the page showed then."""
        frame = self.frames[max(bisect_right(self.times, moment) - 1, 0)]
        picture = Image.open(BytesIO(b64decode(frame)))
        size = (picture.width * height // picture.height, height)
        return picture.resize(size, Image.Resampling.LANCZOS)

    def _keep(self, frame):
        self.times.append(frame["metadata"]["timestamp"])
        self.frames.append(frame["data"])
        self.devtools.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})


def film(show, moment):
    """Returns the moment's name, and when it began and ended."""
    show.settle()
    began = time.time()
    moment.start()
    show.catch_up()
    show.tv.wait_for_timeout(1000 * moment.seconds)
    return moment.name, began, time.time()


def write_strips(takes, tv, phone, stem):
    """A row for each take: the TV, most often at the start, and then the phone at the end."""
    font = ImageFont.load_default(14)
    shares = [((step + 1) / STRIP_FRAMES) ** 1.7 for step in range(STRIP_FRAMES)]
    rows = []
    for name, began, ended in takes:
        offsets = [share * (ended - began) for share in shares]
        frames = [tv.at(began + offset, STRIP_HEIGHT) for offset in offsets]
        row = _side_by_side([*frames, phone.at(ended, STRIP_HEIGHT)], top=LABEL_HEIGHT)
        for place, offset in enumerate(offsets):
            corner = (place * (frames[0].width + GAP) + 2, 2)
            ImageDraw.Draw(row).text(corner, f"{name}, {offset:.2f} s", "white", font)
        rows.append(row)
    for number, start in enumerate(range(0, len(rows), STRIPS_ON_A_SHEET), 1):
        own = rows[start : start + STRIPS_ON_A_SHEET]
        sheet = Image.new("RGB", (own[0].width, own[0].height * len(own)))
        for place, row in enumerate(own):
            sheet.paste(row, (0, place * row.height))
        sheet.save(f"{stem}-{number}.png", compress_level=1)


def write_animation(takes, tv, phone, path):
    first, *rest = (
        _side_by_side([one.at(began + ms / 1000, ANIMATION_HEIGHT) for one in (tv, phone)])
        for _name, began, ended in takes
        for ms in range(0, round(1000 * (ended - began)), FRAME_MS)
    )
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, quality=55, method=5)


def _side_by_side(pictures, top=0):
    width = sum(picture.width + GAP for picture in pictures) - GAP
    whole, left = Image.new("RGB", (width, top + pictures[0].height)), 0
    for picture in pictures:
        whole.paste(picture, (left, top))
        left += picture.width + GAP
    return whole
