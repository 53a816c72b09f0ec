from collections.abc import Callable
from typing import TypeVar

from packs import models, workers

T = TypeVar("T")

# Up to here a pack is read sooner than a worker starts.
LIGHT_QUESTIONS = 500


def study(function: Callable[[models.Pack], T], pack: models.Pack) -> T:
    """Runs a function that reads the whole pack: in a worker, if that could stall the rooms."""
    if models.Question.objects.filter(theme__round__pack=pack).count() <= LIGHT_QUESTIONS:
        return function(pack)
    return workers.run(function, pack)
