"""Who the host is, and which pages are the host's alone."""

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import render
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

from jeopardy import hostnames, proxies
from rooms import invites
from rooms.invites import public_url

HOST_USERNAME = "host"

SIGN_IN_PAGES = ("/host/key", "/host/pair", "/host/sign-in")
HOME_ONLY_PAGES = ("/editor", "/games", "/admin", "/media/packs")
HOST_PAGES = ("/host", *HOME_ONLY_PAGES)


def host_key() -> str:
    """Derived from the secret key, so every process on one data folder knows it."""
    return salted_hmac("jeopardy.access.host_key", "", algorithm="sha256").hexdigest()[:32]


def host_key_path() -> str:
    return f"/host/key/{host_key()}"


def host_link() -> str:
    return invites.own_url() + host_key_path()


def host_user() -> User:
    """The host's account, made or mended, so that no slip in the admin locks the host out."""
    rights = {"is_active": True, "is_staff": True, "is_superuser": True}
    user, _created = User.objects.get_or_create(
        username=HOST_USERNAME, defaults={"password": make_password(None), **rights}
    )
    if not all(getattr(user, right) for right in rights):
        User.objects.filter(pk=user.pk).update(**rights)
        user.refresh_from_db()
    return user


def site_url() -> str:
    """Where a mailed link leads: PUBLIC_URL, or else the address in the guests' link."""
    return public_url.clean(settings.PUBLIC_URL) or invites.current().base_url


def is_from_home(request: HttpRequest) -> bool:
    """The name alone is not enough: a tunnel can be told to rewrite it to localhost."""
    return hostnames.is_home(request.get_host()) and not proxies.is_relayed(request.headers)


class AccessMiddleware(MiddlewareMixin):
    """Guards by prefix, so a page added under one of them is private from its first day."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        host, path = request.get_host(), request.path_info
        if not hostnames.is_allowed(host):
            name, _port = split_domain_port(host)
            return render(request, "site/unknown_name.html", {"name": name}, status=400)
        if _under(path, HOME_ONLY_PAGES) and not (settings.REMOTE_ADMIN or is_from_home(request)):
            return render(request, "site/home_only.html", status=403)
        needs_host = _under(path, HOST_PAGES) and not _under(path, SIGN_IN_PAGES)
        if needs_host and not request.user.is_staff:
            context = {"next": request.get_full_path()}
            return render(request, "site/host_only.html", context, status=403)
        return None


def _under(path: str, prefixes: tuple[str, ...]) -> bool:
    return any(f"{path}/".startswith(f"{prefix}/") for prefix in prefixes)
