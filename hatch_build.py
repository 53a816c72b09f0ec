"""Puts the templates, static files and compiled translations inside the wheel's package."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AssetsHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install reads the checkout, and compiles its translations as it starts.
        if version == "editable":
            return
        root = Path(self.root)
        runpy.run_path(str(root / "jeopardy" / "translations.py"))["compile_stale"]()
        build_data["artifacts"].append("/jeopardy/locale/**/*.mo")
        for folder in ("templates", "static"):
            build_data["force_include"][str(root / folder)] = f"jeopardy/{folder}"
