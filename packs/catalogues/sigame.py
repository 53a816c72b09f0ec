"""SIGame's library, the service called SIStorage: searching it, and importing one of its packs."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, TypeVar
from urllib.parse import urlencode, urljoin
from uuid import UUID

from django.conf import settings
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from packs import models, uploads
from packs.catalogues import fetching
from packs.catalogues.catalogue import Catalogue
from packs.draft import Refused
from packs.formats.blocks import tidy
from packs.formats.cells import name_key
from packs.importing import import_all
from packs.workers import pool
from packs.workers.pool import Progress

T = TypeVar("T")
Order = Literal["popular", "new"]
Count = Annotated[int, Meta(ge=0, le=2**53)]

PAGE_SIZE = 10
SORT_MODES: dict[Order, int] = {"new": 1, "popular": 2}
DESCENDING = 1
DOWNLOAD_SHARE = 0.8
LONGEST_NAME = 150


class Language(Struct):
    id: int
    code: str | None = None

    @property
    def short(self) -> str:
        return tidy(self.code or "").partition("-")[0].lower()


class Tag(Struct):
    id: int
    name: str | None = None


class Restriction(Struct):
    id: int
    name: str | None = None
    value: str | None = None


class Round(Struct, rename="camel"):
    name: str | None = None
    theme_names: list[str | None] | None = None

    @property
    def themes(self) -> str:
        return " · ".join(filter(None, self.theme_names or ()))


class Package(Struct, rename="camel"):
    id: UUID
    name: str | None = None
    language_id: int | None = None
    tag_ids: list[int | None] | None = None
    restriction_ids: list[int | None] | None = None
    create_date: str | None = None
    size: Count | None = None
    question_count: Count | None = None
    download_count: Count | None = None
    rounds: list[Round | None] | None = None
    content_uri: str | None = None
    direct_content_uri: str | None = None

    @property
    def title(self) -> str:
        return tidy(self.name or "")[:LONGEST_NAME] or _("Untitled pack")

    @property
    def links(self) -> list[str]:
        """The first counts the download, which is an author's only reward."""
        return [link for link in (self.content_uri, self.direct_content_uri) if link]

    @property
    def source_name(self) -> str:
        """What an imported copy is known by."""
        return f"{self.id}.siq"


class Listing(Struct):
    packages: list[Package] | None


class Found(NamedTuple):
    """`imported` is the id of the host's own copy, if there is one."""

    package: Package
    age_limit: str
    tags: list[str]
    imported: int | None


class Results(NamedTuple):
    """`tags` are all that the library has in the language."""

    found: list[Found]
    has_more: bool
    tags: list[str]


def search(words: str, language: str, tag: str, order: Order, page: int) -> Results:
    filters: dict[str, str | int] = {}
    if language:
        ids = [one.id for one in _facet("languages", list[Language]) if one.short == language]
        if not ids:
            return Results([], False, [])
        filters["languageId"] = ids[0]
    tags = {one.id: one.name for one in _facet("tags", list[Tag], **filters) if one.name}
    names = sorted(set(tags.values()), key=name_key)
    if tag:
        # Authors type their own tags, so one comes in several spellings.
        ids = [tag_id for tag_id, name in tags.items() if name_key(name) == name_key(tag)]
        if not ids:
            return Results([], False, names)
        filters["tagIds"] = ",".join(map(str, ids))
    packages = _from_page(words, filters, order, page)
    own = models.Pack.objects.filter(source_name__in=[one.source_name for one in packages])
    imported = dict(own.values_list("source_name", "pk"))
    found = [
        Found(
            one,
            _age_limit(one),
            [tags[tag_id] for tag_id in one.tag_ids or () if tag_id in tags],
            imported.get(one.source_name),
        )
        for one in packages[:PAGE_SIZE]
    ]
    return Results(found, len(packages) > PAGE_SIZE, names)


def _from_page(words: str, filters: fetching.Query, order: Order, page: int) -> list[Package]:
    """A page and one pack more.

    The library looks for the words in titles letter for letter, so “film” would miss “Film night”.
    Each likely spelling is asked for, and the lists are merged from their tops.
    """
    spellings = dict.fromkeys([words, words.lower(), words.capitalize(), words.title()])
    start = (page - 1) * PAGE_SIZE
    end = start + PAGE_SIZE + 1
    skipped = start if len(spellings) == 1 else 0
    query = {
        **filters,
        "sortMode": SORT_MODES[order],
        "sortDirection": DESCENDING,
        "from": skipped,
        "count": end - skipped,
    }
    packages: dict[UUID, Package] = {}
    for spelling in spellings:
        listing = _get("packages", query | ({"searchText": spelling} if words else {}), Listing)
        packages |= {one.id: one for one in listing.packages or ()}
    merged = sorted(
        packages.values(),
        key=lambda one: (one.create_date or "") if order == "new" else (one.download_count or 0),
        reverse=True,
    )
    return merged[start - skipped : end - skipped]


def bring_in(package_id: UUID, progress: Progress) -> int:
    """Downloads and imports a pack, and gives its id. The link comes from the library alone."""
    package = _get(f"packages/{package_id}", {}, Package)
    link = _own_link(package)
    fetching.check_pack_size(package.size or 0)
    languages = {one.id: one.short for one in _facet("languages", list[Language])}
    language, age_limit = languages.get(package.language_id or 0, ""), _age_limit(package)

    def arrived(size: int, announced: int | None) -> None:
        whole = announced or package.size
        progress(DOWNLOAD_SHARE * min(size / whole, 1) if whole else 0)

    def stored(share: float) -> None:
        progress(DOWNLOAD_SHARE + (1 - DOWNLOAD_SHARE) * share)

    with uploads.disk_explained(), uploads.scratch() as folder:
        uploads.check_room(package.size or 0)
        fetching.download(_library(), link, folder / "content", arrived)
        return pool.run(
            _store, folder / "content", package, language, age_limit, on_progress=stored
        )


def _store(path: Path, package: Package, language: str, age_limit: str, progress: Progress) -> int:
    pack, *_others = import_all(path, f"{package.title}.siq", progress=progress)
    pack.source_name = package.source_name
    pack.language = pack.language or language
    pack.restriction = pack.restriction or age_limit
    pack.save(update_fields=["source_name", "language", "restriction"])
    return pack.pk


def _own_link(package: Package) -> str:
    library = _library()
    if not package.links:
        raise Refused(_("The library does not offer this pack for download."))
    for link in package.links:
        with suppress(ValueError):
            if own := library.own(urljoin(f"{library.url}/", link)):
                return own
    raise library.failure("away")


def _age_limit(package: Package) -> str:
    return ", ".join(
        tidy(one.value)
        for one in _facet("restrictions", list[Restriction])
        if one.id in (package.restriction_ids or ()) and one.value
        if (one.name or "age").lower() == "age"
    )


def _facet(name: str, shape: type[T], **query: str | int) -> T:
    key = f"{_library().url}/{name}?{urlencode(query)}"
    return fetching.remembered(key, shape, lambda: _get(f"facets/{name}", query, shape))


def _get(path: str, query: fetching.Query, shape: type[T]) -> T:
    return fetching.get(_library(), f"api/v1/{path}", query, shape)


def _library() -> Catalogue:
    return Catalogue(settings.SIGAME_URL)
