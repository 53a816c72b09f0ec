"""Makes a file that any screen plays. This runs in a worker; the server only names `convert`."""

from pathlib import Path

from packs.renditions.recipes import Made, Recipe, Unfit
from packs.uploads import disk_explained
from packs.workers.pool import Progress


def convert(source: Path, recipe: Recipe, folder: Path, progress: Progress) -> Made:
    """Writes into `folder`, which the caller clears, since a worker may be killed."""
    # PyAV and pillow-heif are large, and a crash in either must not end a game.
    from packs.converting import clips, pictures

    try:
        with disk_explained():
            if recipe.kind == "image":
                return pictures.convert(source, recipe, folder)
            return clips.convert(source, recipe, folder, progress)
    except Unfit as unfit:
        return Made(recipe.kind, fault=unfit.fault)
