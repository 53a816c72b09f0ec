"""The text of a QR code that joins a phone to a Wi-Fi network, in the format that ZXing set."""

import re

RESERVED = re.compile(r'[\\;,:"]')


def joining_text(name: str, password: str) -> str:
    """`WPA` stands for WPA2 and WPA3 too."""
    name, password = (RESERVED.sub(r"\\\g<0>", text) for text in (name, password))
    return f"WIFI:T:WPA;S:{name};P:{password};;" if password else f"WIFI:T:nopass;S:{name};;"
