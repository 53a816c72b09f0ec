"""What static/js/browser.js looks for, to tell a browser's age.

test_old_browsers.py takes each away, and tests/lints looks up which version brought it.
"""

from typing import NamedTuple


class Probe(NamedTuple):
    name: str
    in_mdn: str

    @property
    def taken_away(self):
        return f"delete {self.name};"


TV_CHROMIUM = Probe("Promise.allSettled", "javascript.builtins.Promise.allSettled")
CHROMIUM = Probe("window.AbstractRange", "api.AbstractRange")
SAFARI = Probe("AbortSignal.abort", "api.AbortSignal.abort_static")
FIREFOX = Probe("Array.prototype.toSorted", "javascript.builtins.Array.toSorted")
