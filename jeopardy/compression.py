"""Which responses are compressed. Only gzip: browsers offer nothing better over plain HTTP."""

import re

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

TEXT_TYPES = ("text/", "application/json", "image/svg+xml")
GZIP_OFFER = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")


def is_text(content_type: str) -> bool:
    return content_type.startswith(TEXT_TYPES)


def is_accepted(request: HttpRequest) -> bool:
    return bool(GZIP_OFFER.search(request.headers.get("Accept-Encoding", "")))


class PageCompressionMiddleware(GZipMiddleware):
    """Django pads each page at random against BREACH, and runs this in the request's thread.

    Streams are left alone: media must keep its byte ranges, and Django would compress a download
    on the event loop.
    """

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_page = not response.streaming and is_text(response.get("Content-Type", ""))
        if is_page and is_accepted(request):
            return super().process_response(request, response)
        return response
