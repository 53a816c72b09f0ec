"""Files on their way in, sent as the pages' scripts send them."""

import time
from io import BytesIO

from PIL import ExifTags, Image

TIMEOUT_SECONDS = 120
FAULTY_CSV = (
    "theme,price,question,answer\n"
    "Birds,100,Who <q>hoots</q>?,Owl\n"
    "Birds,200,Who caws?,\n"
    "Birds,300,Who quacks?,Duck\n"
)


def saved_as(image, file_format, **options):
    output = BytesIO()
    image.save(output, file_format, **options)
    return output.getvalue()


def whereabouts():
    exif = Image.Exif()
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (55.0, 45.0, 0.0)}
    return exif


def phone_photo():
    """Stored on its side; upright, the top half is red and the bottom blue."""
    image = Image.new("RGB", (4000, 3000), "blue")
    image.paste("red", (0, 0, 2000, 3000))
    exif = whereabouts()
    exif[ExifTags.Base.Orientation] = 6
    return saved_as(image, "JPEG", exif=exif)


def announce(client, name, size, purpose):
    return client.post("/editor/uploads", {"name": name, "size": size, "purpose": purpose}).json()


def put(client, upload, offset, content):
    return client.put(f"{upload['url']}?offset={offset}", content).json()


def send(client, name, content, purpose="pack"):
    upload = announce(client, name, len(content), purpose)
    step = upload["slice_bytes"]
    for offset in range(0, len(content), step):
        assert put(client, upload, offset, content[offset : offset + step]) == {}
    return upload["id"]


def bring_in(client, upload_id, **form):
    """The state in which the import settles."""
    url = f"/editor/import/{upload_id}"
    state = client.post(url, form).json()
    give_up_at = time.monotonic() + TIMEOUT_SECONDS
    while "progress" in state and time.monotonic() < give_up_at:
        time.sleep(0.05)
        state = client.get(url).json()
    return state
