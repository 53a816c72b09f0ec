"""Phones that all fetch a page's files at once, with nothing in their caches."""

import asyncio
import re
import time

import aiohttp
import psutil

from jeopardy import socket_limits
from tests.rooms.remote import Browser

PHONES = 100
CONNECTIONS_OF_A_BROWSER = 6
LOOK_SECONDS = 0.01
TEMPLATE = re.compile(r"<template\b.*?</template>", re.DOTALL)
FILE = re.compile(r'(?:src|href)="(/static/[^"]+)"')


async def measure(server, page):
    socket_limits.lift()
    files = set(FILE.findall(TEMPLATE.sub("", Browser(server).fetch(page).body)))
    process = psutil.Process(server.process.pid)
    threads = [process.num_threads()]
    cpu_before, began = cpu_seconds(server), time.perf_counter()
    visits = asyncio.gather(*(visit(server.url, files) for _ in range(PHONES)))
    while not visits.done():
        await asyncio.wait([visits], timeout=LOOK_SECONDS)
        threads.append(process.num_threads())
    await visits
    return {
        "requests": PHONES * len(files),
        "all_ms": round(1000 * (time.perf_counter() - began)),
        "cpu_ms": round(1000 * (cpu_seconds(server) - cpu_before)),
        "more_threads": max(threads) - threads[0],
    }


def cpu_seconds(server):
    times = psutil.Process(server.process.pid).cpu_times()
    return times.user + times.system


async def visit(url, files):
    connector = aiohttp.TCPConnector(limit=CONNECTIONS_OF_A_BROWSER)
    async with aiohttp.ClientSession(url, connector=connector, raise_for_status=True) as phone:

        async def fetch(file):
            async with phone.get(file) as response:
                await response.read()

        await asyncio.gather(*map(fetch, files))
