from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageSequence

from packs.draft import Refused
from packs.pictures import prepare
from tests.packs.building import picture
from tests.packs.sending import phone_photo, saved_as, whereabouts


def prepared(content):
    return Image.open(BytesIO(prepare(content, "photo")))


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
    assert prepare(picture(file_format), "owl") == picture(file_format)


def test_shrinking_keeps_transparency():
    result = prepared(saved_as(Image.new("RGBA", (3840, 100), (255, 0, 0, 0)), "PNG"))

    assert (result.size, result.getpixel((5, 5))[3]) == ((1920, 50), 0)


def test_sixteen_bit_grey_stays_grey():
    result = prepared(saved_as(Image.new("I;16", (4, 4), 0x8000), "TIFF"))

    assert (result.format, result.getpixel((0, 0))) == ("PNG", (128, 128, 128))


@pytest.mark.parametrize(("file_format", "extra"), [("GIF", {}), ("WEBP", {"exif": whereabouts()})])
def test_an_animation_keeps_its_frames(file_format, extra):
    first, second = (Image.new("RGB", (2000, 8), colour) for colour in ("red", "blue"))
    options = {"save_all": True, "append_images": [second], "duration": [100, 300], **extra}

    result = prepared(saved_as(first, file_format, **options))

    frames = [frame.copy() for frame in ImageSequence.Iterator(result)]
    assert [frame.info["duration"] for frame in frames] == [100, 300]
    assert dict(result.getexif()) == {}


def test_a_decompression_bomb_is_refused():
    with pytest.raises(Refused, match="too many pixels"):
        prepare(saved_as(Image.new("1", (9000, 9000)), "PNG"), "bomb.png")


def test_a_cut_off_picture_is_refused():
    with pytest.raises(Refused, match=r"“cut\.jpg” cannot be read"):
        prepare(phone_photo()[:3000], "cut.jpg")
