"""Makes a picture fit for the TV: upright, no larger than needed, and silent about its origin."""

import warnings
from io import BytesIO
from pathlib import Path

import pillow_heif
from PIL import Image, ImageOps, ImageSequence

from packs import media
from packs.converting import gif
from packs.draft import Crop
from packs.renditions.recipes import TV, Box, Made, Recipe, Unfit

MOST_PIXELS = 64_000_000
MOST_ANIMATED_PIXELS = 1_000_000_000
QUALITY = 88
# A picture larger than the TV is mostly seen shrunk, and an export carries all of it.
LARGE_QUALITY = 78
# Pillow reads many more, and hands some of them to other programs.
READ = ("AVIF", "BMP", "GIF", "HEIF", "ICO", "JPEG", "PNG", "TIFF", "WEBP")
# Not AVIF, which Safari learnt only in version 16.
SHOWN_BY_BROWSERS = {"GIF", "JPEG", "PNG", "WEBP"}
ANIMATED = {"AVIF", "GIF", "PNG", "WEBP"}
PHOTOS = {"AVIF", "HEIF", "JPEG", "MPO", "TIFF", "WEBP"}
# All that a picture may say of itself and still reach the screens untouched, in Pillow's words.
HARMLESS = {
    *("adobe", "adobe_transform", "jfif", "jfif_density", "jfif_unit", "jfif_version"),
    *("aspect", "dpi", "interlace", "progression", "progressive"),
    *("background", "chromaticity", "gamma", "icc_profile", "srgb", "transparency"),
    *("bbox", "blend", "default_image", "disposal", "duration", "loop", "timestamp"),
}
HARMLESS_IN_JPEG = (b"JFIF\0", b"ICC_PROFILE\0", b"Adobe")

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, decode_threads=2)


def convert(source: Path, recipe: Recipe, folder: Path) -> Made:
    if source.suffix == ".svg":
        # Only a crop brings one here, and any window on a drawing still holds all of it.
        raise Unfit("drawing")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(source, formats=READ) as image:
            content = _prepared(image, source, recipe.crop, recipe.box)
    except (Image.DecompressionBombError, MemoryError) as error:
        raise Unfit("too_many_pixels") from error
    # Pillow's decoders meet a damaged file with exceptions of almost any type.
    except Exception as error:
        raise Unfit("damaged") from error
    if content is None:
        return Made("image")
    name = f"converted.{media.identify(content[: media.HEAD_BYTES], 'image')[0]}"
    (folder / name).write_bytes(content)
    return Made("image", name)


def _prepared(image: Image.Image, source: Path, crop: Crop | None, box: Box) -> bytes | None:
    """Nothing for a picture that needs nothing."""
    fits = image.width <= box[0] and image.height <= box[1]
    scale = 1 if crop else max(box) / max(image.size)
    if image.width * image.height > MOST_PIXELS:
        scale = min(scale, 0.5)
    # A JPEG can be decoded at a fraction of its size, which makes even a huge one cheap.
    image.draft(None, (int(image.width * scale) or 1, int(image.height * scale) or 1))
    _check_pixels(image.width * image.height, MOST_PIXELS)
    image.load()
    frames = getattr(image, "n_frames", 1) if image.format in ANIMATED else 1
    _check_pixels(image.width * image.height * frames, MOST_ANIMATED_PIXELS)
    if not crop and (fits or frames > 1):
        if image.format == "GIF":
            content = source.read_bytes()
            return None if (bare := gif.bare(content)) == content else bare
        if image.format in SHOWN_BY_BROWSERS and not _tells(image):
            return None
    return _bare_animation(image, frames, crop) if frames > 1 else _still(image, crop, box)


def _tells(image: Image.Image) -> bool:
    """Pillow lists a PNG's chunks and a JPEG's segments apart from `info`."""
    segments = getattr(image, "applist", ())
    return bool(
        getattr(image, "text", None)
        or getattr(image, "private_chunks", None)
        or not all(content.startswith(HARMLESS_IN_JPEG) for _marker, content in segments)
        or not HARMLESS.issuperset(image.info)
    )


def _upright(image: Image.Image, crop: Crop | None) -> Image.Image:
    image = ImageOps.exif_transpose(image)
    if crop is None:
        return image
    width, height = image.size
    left, top = min(round(crop.left * width), width - 1), min(round(crop.top * height), height - 1)
    right, bottom = round(crop.right * width), round(crop.bottom * height)
    return image.crop((left, top, max(right, left + 1), max(bottom, top + 1)))


def _check_pixels(count: int, most: int) -> None:
    if count > most:
        raise Image.DecompressionBombError


def _still(original: Image.Image, crop: Crop | None, box: Box) -> bytes:
    image = _upright(original, crop)
    in_colour = image.mode in ("RGB", "RGBA", "P")
    profile = image.info.get("icc_profile") if in_colour else None
    if image.mode.startswith("I;16"):
        # Converting clips the 16 bits to 8, which would leave the picture white.
        image = image.convert("I").point(lambda value: value * (1 / 256))
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail(box, Image.Resampling.LANCZOS)
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    image.info = {}
    output = BytesIO()
    if original.format in PHOTOS and image.mode == "RGB":
        quality = LARGE_QUALITY if max(image.size) > max(TV) else QUALITY
        image.save(output, "JPEG", quality=quality, icc_profile=profile)
    else:
        image.save(output, "PNG", icc_profile=profile)
    return output.getvalue()


def _bare_animation(image: Image.Image, count: int, crop: Crop | None) -> bytes:
    _check_pixels(image.width * image.height * count, 2 * MOST_PIXELS)
    loop = image.info.get("loop", 0)
    frames = [_upright(frame, crop).convert("RGBA") for frame in ImageSequence.Iterator(image)]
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
