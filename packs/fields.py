from typing import Any

from django import forms

LONGEST_SECONDS = 24 * 60 * 60


class SecondsField(forms.FloatField):
    """Shows seconds and gives milliseconds. Blank is 0."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(required=False, min_value=0, max_value=LONGEST_SECONDS, **kwargs)

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, int):
            return value
        return f"{value / 1000:.3f}".rstrip("0").removesuffix(".") if value else ""

    def clean(self, value: Any) -> int:
        return round((super().clean(value) or 0) * 1000)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(initial / 1000 if initial else None, data)
