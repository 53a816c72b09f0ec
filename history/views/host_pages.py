"""What only the host may do. The routes lie under /host, which the access middleware guards."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from history import merging, standings, trash
from history.models import Merge, Record, Result


@require_http_methods(["GET", "POST"])
def delete_game(request: HttpRequest, pk: str) -> HttpResponse:
    if request.method == "POST":
        record = Record.objects.filter(pk=pk).first()
        if record:
            trash.throw_away(record)
        return redirect(record.kind.url if record else "history")
    return render(request, "history/delete.html", {"record": get_object_or_404(Record, pk=pk)})


@require_http_methods(["GET", "POST"])
def merge_names(request: HttpRequest) -> HttpResponse:
    chosen = request.POST or request.GET
    name, into = chosen.get("name", ""), chosen.get("into", "")
    refusal = ""
    if request.method == "POST":
        try:
            merging.merge(name, into)
        except merging.CannotMerge as reason:
            refusal = str(reason)
        else:
            return redirect("history_names")
    context = {
        "names": list(standings.shown_names(Result.objects.all()).values()),
        "chosen": {"name": name, "into": into},
        "merges": Merge.objects.all(),
        "refusal": refusal,
    }
    return render(request, "history/names.html", context, status=400 if refusal else 200)


@require_POST
def separate_names(request: HttpRequest, pk: int) -> HttpResponse:
    merging.separate(pk)
    return redirect("history_names")
