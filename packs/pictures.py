"""Makes a picture fit for the TV: upright, no larger than needed, and silent about its origin."""

import warnings
from io import BytesIO

from django.utils.translation import gettext as _
from PIL import Image, ImageOps, ImageSequence

from packs.draft import Refused

# What `media.identify` calls the pictures that have pixels and may have metadata.
EXTENSIONS = {"avif", "bmp", "gif", "heic", "jpg", "png", "tiff", "webp"}
TV = (1920, 1080)
MOST_PIXELS = 64_000_000
MOST_ANIMATED_PIXELS = 1_000_000_000
QUALITY = 88
SHOWN_BY_BROWSERS = {"AVIF", "GIF", "JPEG", "PNG", "WEBP"}
PHOTOS = {"AVIF", "JPEG", "MPO", "WEBP"}
METADATA = ("exif", "xmp", "XML:com.adobe.xmp", "Raw profile type exif", "photoshop")


def prepare(content: bytes, name: str) -> bytes:
    """A picture that needs nothing comes back byte for byte."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(content)) as image:
            return _prepared(image) or content
    except (Image.DecompressionBombError, MemoryError) as error:
        message = _("The picture “%(name)s” has too many pixels. Make it smaller and try again.")
        raise Refused(message % {"name": name}) from error
    # Pillow's decoders meet a damaged file with exceptions of almost any type.
    except Exception as error:
        message = _("The picture “%(name)s” cannot be read. Save it as JPEG or PNG and try again.")
        raise Refused(message % {"name": name}) from error


def _prepared(image: Image.Image) -> bytes | None:
    size = image.size
    # A JPEG can be decoded at a fraction of its size, which makes even a huge one cheap.
    image.draft(None, (max(TV), max(TV)))
    _check_pixels(image.width * image.height, MOST_PIXELS)
    image.load()
    tells = bool(image.getexif()) or any(key in image.info for key in METADATA)
    shown = image.format in SHOWN_BY_BROWSERS
    if shown and (frames := getattr(image, "n_frames", 1)) > 1:
        _check_pixels(image.width * image.height * frames, MOST_ANIMATED_PIXELS)
        return _bare_animation(image, frames) if tells else None
    if shown and not tells and size[0] <= TV[0] and size[1] <= TV[1]:
        return None
    return _still(image)


def _check_pixels(count: int, most: int) -> None:
    if count > most:
        raise Image.DecompressionBombError


def _still(original: Image.Image) -> bytes:
    image = ImageOps.exif_transpose(original)
    in_colour = image.mode in ("RGB", "RGBA", "P")
    profile = image.info.get("icc_profile") if in_colour else None
    if image.mode.startswith("I;16"):
        # Converting clips the 16 bits to 8, which would leave the picture white.
        image = image.convert("I").point(lambda value: value * (1 / 256))
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail(TV, Image.Resampling.LANCZOS)
    image.info = {}
    output = BytesIO()
    if original.format in PHOTOS and image.mode == "RGB":
        image.save(output, "JPEG", quality=QUALITY, icc_profile=profile)
    else:
        image.save(output, "PNG", icc_profile=profile)
    return output.getvalue()


def _bare_animation(image: Image.Image, count: int) -> bytes:
    _check_pixels(image.width * image.height * count, 2 * MOST_PIXELS)
    loop = image.info.get("loop", 0)
    frames = [
        ImageOps.exif_transpose(frame).convert("RGBA") for frame in ImageSequence.Iterator(image)
    ]
    durations = [round(frame.info.get("duration", 0)) for frame in frames]
    for frame in frames:
        frame.info = {}
    output = BytesIO()
    frames[0].save(
        output,
        "WEBP",
        save_all=True,
        append_images=frames[1:],
        duration=durations,
        loop=loop,
        quality=QUALITY,
    )
    return output.getvalue()
