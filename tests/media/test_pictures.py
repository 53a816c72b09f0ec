import tempfile
from io import BytesIO
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageCms, ImageSequence, PngImagePlugin

from packs.converting import convert
from packs.draft import Crop
from packs.renditions.recipes import Recipe
from tests.media.making import halves, heic
from tests.media.test_video import is_red
from tests.packs.sample_packs import picture
from tests.packs.uploading import phone_photo, saved_as, whereabouts


def converted(content, crop=None, name="photo"):
    with tempfile.TemporaryDirectory() as folder:
        (source := Path(folder, name)).write_bytes(content)
        made = convert(source, Recipe("", "image", crop=crop), source.parent, lambda share: None)
        return made, source.with_name(made.name or name).read_bytes()


def prepared(content, crop=None):
    return Image.open(BytesIO(converted(content, crop)[1]))


def test_a_phone_photo_is_turned_shrunk_and_loses_its_location():
    photo = prepared(phone_photo())

    assert (photo.format, photo.size) == ("JPEG", (810, 1080))
    assert dict(photo.getexif()) == {}
    red, _green, blue = photo.getpixel((400, 10))
    assert red > 200 > 50 > blue


@pytest.mark.parametrize("file_format", ["JPEG", "PNG", "WEBP"])
def test_a_small_picture_loses_its_location_too(file_format):
    content = saved_as(Image.new("RGB", (8, 4)), file_format, exif=whereabouts())
    assert Image.open(BytesIO(content)).getexif().get_ifd(ExifTags.IFD.GPSInfo)

    result = prepared(content)

    assert (result.size, dict(result.getexif())) == ((8, 4), {})


@pytest.mark.parametrize("file_format", ["JPEG", "PNG", "GIF", "WEBP"])
def test_a_picture_that_needs_nothing_is_untouched(file_format):
    assert converted(picture(file_format))[1] == picture(file_format)


def test_shrinking_keeps_transparency():
    result = prepared(saved_as(Image.new("RGBA", (3840, 100), (255, 0, 0, 0)), "PNG"))

    assert (result.size, result.getpixel((5, 5))[3]) == ((1920, 50), 0)


def test_sixteen_bit_grey_stays_grey():
    result = prepared(saved_as(Image.new("I;16", (4, 4), 0x8000), "TIFF"))

    assert (result.format, result.getpixel((0, 0))) == ("JPEG", (128, 128, 128))


@pytest.mark.parametrize(("file_format", "extra"), [("GIF", {}), ("WEBP", {"exif": whereabouts()})])
def test_an_animation_keeps_its_frames(file_format, extra):
    first, second = (Image.new("RGB", (2000, 8), colour) for colour in ("red", "blue"))
    options = {"save_all": True, "append_images": [second], "duration": [100, 300], **extra}

    result = prepared(saved_as(first, file_format, **options))

    frames = [frame.copy() for frame in ImageSequence.Iterator(result)]
    assert [frame.info["duration"] for frame in frames] == [100, 300]
    assert dict(result.getexif()) == {}


def test_a_decompression_bomb_is_refused():
    assert converted(saved_as(Image.new("1", (9000, 9000)), "PNG"))[0].fault == "too_many_pixels"


@pytest.mark.parametrize("whole", [phone_photo, heic])
def test_a_cut_off_picture_is_refused(whole):
    content = whole()

    assert converted(content[: len(content) * 3 // 4])[0].fault == "damaged"


@pytest.mark.parametrize("mode", ["RGB", "RGB;16"])
def test_an_iphones_heic_becomes_an_upright_jpeg_with_its_colours_and_no_location(mode):
    exif = whereabouts()
    exif[ExifTags.Base.Orientation] = 6
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()

    photo = prepared(heic(mode=mode, exif=exif.tobytes(), icc_profile=profile))

    assert (photo.format, photo.size, dict(photo.getexif())) == ("JPEG", (48, 64), {})
    assert is_red(photo.getpixel((24, 5)))
    assert not is_red(photo.getpixel((24, 60)))
    assert photo.info["icc_profile"] == profile


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "CMYK"])
def test_a_scan_of_several_pages_becomes_a_jpeg_of_the_first(mode):
    first, second = halves((64, 48)).convert(mode), Image.new(mode, (8, 8))

    scan = prepared(saved_as(first, "TIFF", save_all=True, append_images=[second]))

    assert (scan.format, scan.size) == ("JPEG", (64, 48))
    assert is_red(scan.getpixel((5, 5)))


def test_a_caption_inside_the_file_is_dropped():
    _made, content = converted(saved_as(halves((8, 8)), "JPEG", comment="The Eiffel Tower"))

    assert b"Eiffel" not in content


def test_a_crop_is_of_the_upright_picture_at_its_full_sharpness():
    part = prepared(phone_photo(), Crop(left=0.25, right=0.5, top=0.25, bottom=0.45))

    assert part.size == (750, 800)
    assert is_red(part.getpixel((700, 790)))


def test_an_animation_is_cropped_frame_by_frame():
    frames = [halves((40, 20), moment) for moment in (0, 3)]
    content = saved_as(frames[0], "GIF", save_all=True, append_images=frames[1:])

    part = prepared(content, Crop(left=0.5))

    assert (part.size, part.n_frames) == ((20, 20), 2)


@pytest.mark.parametrize(
    "key", ["exif:GPSLatitude", "Raw profile type APP1", "Raw profile type iptc", "Subject", "dpi"]
)
def test_no_text_in_a_png_is_kept(key):
    chunks = PngImagePlugin.PngInfo()
    chunks.add_text(key, "Eiffel")

    assert b"Eiffel" not in converted(saved_as(halves((8, 8)), "PNG", pnginfo=chunks))[1]


def test_a_makers_own_chunk_or_segment_is_dropped():
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"prVt", b"Eiffel")
    png = saved_as(halves((8, 8)), "PNG", pnginfo=chunks)
    jpeg = saved_as(halves((8, 8)), "JPEG", extra=b"\xff\xe5\0\x08Eiffel")

    for content in (png, jpeg):
        assert b"Eiffel" in content
        assert b"Eiffel" not in converted(content)[1]


@pytest.mark.parametrize("tag", [b"!\xfe\x06Eiffel\0", b"!\xff\x0bXMP DataXMP\x06Eiffel\0"])
def test_an_animated_gif_loses_its_tags_and_nothing_else(tag):
    frames = [halves((40, 20), moment) for moment in (0, 3)]
    plain = saved_as(frames[0], "GIF", save_all=True, append_images=frames[1:], loop=0, duration=50)

    assert converted(plain[:-1] + tag + plain[-1:])[1] == plain
