from collections.abc import Callable
from typing import Any

from django.http import HttpRequest
from django.urls import path, re_path
from django.utils.module_loading import import_string

from packs.views import changes, chatbot, files, finding, library, workspace
from packs.views.transfer import script, uploading


def _at(levels: str, action: str) -> str:
    return rf"^editor/(?P<level>{levels})s/(?P<pk>[0-9]{{1,18}})/{action}$"


def _late(name: str) -> Callable[..., Any]:
    """A view that needs the file formats, which are slow to import. It must not be async."""

    def view(request: HttpRequest, **arguments: Any) -> Any:
        return import_string(f"packs.views.transfer.{name}")(request, **arguments)

    return view


urlpatterns = [
    path("editor", library.shelf, name="editor"),
    path("editor/new", library.create, name="new_pack"),
    path("editor/packs/<int:pk>/duplicate", library.duplicate, name="duplicate_pack"),
    path("editor/packs/<int:pk>/unplayed", library.forget_played, name="forget_played"),
    path("editor/generated/unplayed", library.forget_generated, name="forget_generated"),
    path("editor/packs/<int:pk>/split", library.split, name="split_pack"),
    path("editor/packs/<int:pk>/trash", library.throw_away, name="trash_pack"),
    path("editor/packs/<int:pk>/restore", library.restore, name="restore_pack"),
    path("editor/packs/<int:pk>/erase", library.erase, name="erase_pack"),
    *(
        path(f"editor/{level}s/<int:pk>", workspace.show, {"level": level}, name=f"editor_{level}")
        for level in ("pack", "round", "theme", "question")
    ),
    path("editor/rounds/<int:pk>/paste", workspace.paste, name="editor_paste"),
    re_path(_at("pack|round|theme|question|item", "save"), changes.save, name="editor_save"),
    path("editor/chatbot", chatbot.page, name="chatbot"),
    path("editor/rounds/<int:pk>/chatbot", chatbot.page, name="chatbot"),
    re_path(_at("theme", "read"), chatbot.mark_read, name="editor_read"),
    re_path(_at("pack|round|theme", "add"), changes.add_child, name="editor_add"),
    re_path(_at("round|theme|question|item", "move"), changes.move, name="editor_move"),
    re_path(_at("round|theme|question|item", "remove"), changes.remove, name="editor_remove"),
    re_path(_at("question", "fragments"), changes.add_fragment, name="editor_add_fragment"),
    re_path(_at("question", "remove-option"), changes.remove_option, name="editor_remove_option"),
    re_path(_at("item", "file"), changes.replace_file, name="editor_replace_file"),
    re_path(_at("round|theme", "files"), changes.add_from_file, name="editor_fill"),
    path("editor/files/<int:pk>/picture", files.picture, name="editor_picture"),
    path("editor/files/<int:pk>/clip", files.clip, name="editor_clip"),
    path("editor/uploads", uploading.begin, name="begin_upload"),
    path("editor/uploads/<slug:upload_id>", uploading.receive, name="upload"),
    path("editor/uploads/<slug:upload_id>/convert", uploading.convert, name="convert_upload"),
    # The host's phone opens rooms too, and may be kept out of /editor.
    path("host/preparing/<slug:job_id>", uploading.prepare, name="preparing"),
    path("editor/find", finding.find_page, name="find_pack"),
    path("editor/find/sigame", finding.search, name="find_sigame"),
    path("editor/find/sigame/<uuid:package_id>/<slug:job_id>", finding.download),
    path("editor/find/trivia", finding.categories, name="find_trivia"),
    path("editor/find/trivia/<slug:job_id>", finding.draw),
    path("editor/import", _late("importing.import_page"), name="import_pack"),
    path("editor/import/<slug:upload_id>", _late("importing.import_job"), name="import_job"),
    path(
        "editor/template.<slug:extension>", _late("exporting.sheet_template"), name="sheet_template"
    ),
    path("editor/packs/<int:pk>/report", _late("importing.report_page"), name="pack_report"),
    path("editor/packs/<int:pk>/export", _late("exporting.export_page"), name="pack_export"),
    path(
        "editor/packs/<int:pk>/export.<slug:extension>",
        _late("exporting.download"),
        name="pack_download",
    ),
    path("editor/packs/<int:pk>/script", script.host_script, name="pack_script"),
]
