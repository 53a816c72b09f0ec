"""Writes packs/generated/data from open data: `python scripts/open_data [EXTRACT ...]`.

Needs npm, and `pip install -r scripts/open_data/requirements.txt`. A second run changes nothing.
"""

import sys
from importlib import import_module
from pathlib import Path

EXTRACTS = sorted(path.stem for path in Path(__file__).with_name("extracts").glob("*.py"))

# Extracts use the pure parts of packs.generated.
sys.path.append(str(Path(__file__).resolve().parents[2]))

for name in sys.argv[1:] or EXTRACTS:
    import_module(f"extracts.{name}").extract()
