"""Upload and convert two of an iPhone's HDR videos at once while a room plays."""

import asyncio
import random
import time
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import av
from PIL import Image

from tests.benchmarks.bench_big_import import MB, evening
from tests.benchmarks.importer import Importer
from tests.media.making import video
from tests.rooms.remote import LAX_LIMITS
from tests.server import Server

HLG = 18
SECONDS = 20


def measure(folder):
    path = film(folder, (1920, 1080), SECONDS)
    with Server(folder / "data", env=LAX_LIMITS) as server:
        figures = asyncio.run(evening(server, [path, path], send))
    return {"video_mb": round(path.stat().st_size / MB), "video_s": SECONDS, **figures}


def film(folder, size, seconds, **options):
    """One second of 10-bit HEVC over and over, since encoding all of it would take long."""
    chance = random.Random(1)
    grain = Image.frombytes("RGB", (480, 270), chance.randbytes(480 * 270 * 3)).resize(size)

    def draw(size, moment):
        return grain.rotate(4 * moment)

    shape = {"size": size, "pixels": "yuv420p10le", "transfer": HLG, "draw": draw}
    second = video(folder / "second.mov", "libx265", **shape, **options)
    with av.open(str(path := folder / "IMG_0001.MOV"), "w") as output:
        with av.open(str(second)) as clip:
            streams = [output.add_stream_from_template(one, opaque=True) for one in clip.streams]
        for start in range(seconds):
            with av.open(str(second)) as clip:
                for packet in clip.demux():
                    if packet.size and packet.pts >= 0:
                        shift = int(Fraction(start) / packet.time_base)
                        packet.pts, packet.dts = packet.pts + shift, packet.dts + shift
                        packet.stream = streams[packet.stream.index]
                        output.mux(packet)
    return path


def send(server, paths):
    importer = Importer(server)
    began = time.time()
    upload_ids = [importer.upload(path, "media") for path in paths]
    uploaded = time.time()
    with ThreadPoolExecutor() as threads:
        list(threads.map(importer.convert, upload_ids))
    return began, uploaded, time.time()
