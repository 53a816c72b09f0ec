"""Each `bench_<name>.py` here has a `measure(folder)` that returns its figures as a dict."""

import json
import sys
import tempfile
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

PREFIX = "bench_"
NAMES = sorted(
    path.stem.removeprefix(PREFIX) for path in Path(__file__).parent.glob(f"{PREFIX}*.py")
)
# With these a run would take over ten minutes.
LONG = (
    "big_import",
    "busy_guests",
    "conversion",
    "crowd_cases",
    "editor",
    "fairness_browsers",
    "fairness_in_full",
    "fairness_limits",
    "four",
    "history",
    "idle_phone",
    "import_scaling",
    "kills",
    "library",
    "light",
    "pack_size",
    "preferans",
    "show",
    "start",
    "takeover",
    "thousand_games",
    "touch",
    "weight",
)


def main():
    parser = ArgumentParser(prog="scripts/bench")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--all", action="store_true", help=f"also run {', '.join(LONG)}")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(NAMES)}")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in NAMES]:
        parser.error(f"no benchmark is called {unknown[0]}; there are {', '.join(NAMES)}")
    results = {}
    for name in options.names or [name for name in NAMES if options.all or name not in LONG]:
        module = import_module(f"{__package__}.{PREFIX}{name}")
        print(f"{name}: {module.__doc__}", file=sys.stderr, flush=True)
        with tempfile.TemporaryDirectory(prefix="jeopardy-bench-") as folder:
            results[name] = module.measure(Path(folder))
        if not options.json:
            show(results[name])
    if options.json:
        print(json.dumps(results, indent=2))


def show(figures, indent="  "):
    for key, value in figures.items():
        if isinstance(value, dict):
            print(f"{indent}{key}")
            show(value, f"{indent}  ")
        else:
            print(f"{indent + key:<32}{value}", flush=True)


if __name__ == "__main__":
    main()
