from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def ask(request: HttpRequest) -> HttpResponse:
    return render(request, "four/base.html")


def review(request: HttpRequest, moves: str) -> HttpResponse:
    return render(request, "four/base.html")
