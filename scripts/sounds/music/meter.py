"""Loudness by EBU R 128, as FFmpeg measures it."""

import math
from typing import NamedTuple

import av
import numpy as np
from numpy.typing import NDArray


class Reading(NamedTuple):
    lufs: float
    # Of the loudest 0.4 s.
    loudest_lufs: float
    true_peak_db: float


def measure(wave: NDArray[np.float64], rate: int) -> Reading:
    graph = av.filter.Graph()
    graph.link_nodes(
        graph.add_abuffer(sample_rate=rate, format="dbl", layout="mono"),
        graph.add("ebur128", metadata="1", peak="true"),
        graph.add("abuffersink"),
    ).configure()
    frame = av.AudioFrame.from_ndarray(wave[np.newaxis], format="dbl", layout="mono")
    frame.sample_rate = rate
    graph.push(frame)
    graph.push(None)
    # The filter reports every tenth of a second.
    reports = [graph.pull().metadata for _ in range(len(wave) * 10 // rate)]
    return Reading(
        float(reports[-1]["lavfi.r128.I"]),
        max(float(report["lavfi.r128.M"]) for report in reports),
        20 * math.log10(float(reports[-1]["lavfi.r128.true_peak"])),
    )
