import json
from io import StringIO

from django.core.management import call_command
from django.utils import translation


def rehearse(key):
    output = StringIO()
    with translation.override("en"):
        call_command("rehearse", str(key), "--json", stdout=output)
    return json.loads(output.getvalue())


def lines(result):
    return [f"{problem['where']}: {problem['message']}" for problem in result["problems"]]
