"""Which web pages may call the protocols. A bot that is no browser names none, and always may."""

import ipaddress
import re
import socket
from collections.abc import Collection, Mapping
from urllib.parse import urlsplit

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from lusoria.core.errors import BadInput, quote

_ORIGIN = re.compile(r"(https?)://([\w.-]+|\[[0-9a-f:.]+\])(?::([0-9]{1,5}))?(?:[/?#].*)?")
_USUAL_PORTS = {"http": "80", "https": "443"}
_PRIVATE_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal")
_FILE, _ANY = "null", "*"


def read_origin(text: str) -> str:
    """
    >>> read_origin("HTTPS://Example.org:443/bot.html")
    'https://example.org'
    """
    origin = text if text in (_FILE, _ANY) else _origin_of(text)
    if origin is None:
        raise BadInput(
            f"--allow-origin takes a site such as https://example.org, not {quote(text)}."
        )
    return origin


def refusal(headers: Mapping[str, str], named: Collection[str]) -> str:
    """Why this request may not be served, or nothing."""
    page = headers.get("origin") or headers.get("referer")
    if not page and headers.get("sec-fetch-site") not in ("cross-site", "same-site"):
        return ""
    origin = _origin_of(page or "") or _FILE
    if _is_welcome(origin, named) or _is_own(origin, headers.get("host", "")):
        return ""
    who = "A page that does not say where it is from" if origin == _FILE else f"A page of {origin}"
    return f"{who} may not call this server, unless its host gives --allow-origin {origin}."


class WelcomePages(CORSMiddleware):
    """Lets the pages that may call read the replies too."""

    def __init__(self, app: ASGIApp, named: Collection[str]) -> None:
        super().__init__(
            app,
            allow_methods=("GET", "POST", "DELETE"),
            allow_headers=("*",),
            allow_credentials=True,
            expose_headers=("Resk-Reason",),
            max_age=7200,
        )
        self._named = named

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_from_a_page = b"origin" in dict(scope["headers"])
        await (super().__call__ if is_from_a_page else self.app)(scope, receive, send)

    def is_allowed_origin(self, origin: str) -> bool:
        return _is_welcome(_origin_of(origin) or _FILE, self._named)


def _origin_of(address: str) -> str | None:
    found = _ORIGIN.fullmatch(address.strip().lower())
    if found is None:
        return None
    scheme, host, port = found.groups()
    return f"{scheme}://{host}" + ("" if port in (None, _USUAL_PORTS[scheme]) else f":{port}")


def _is_welcome(origin: str, named: Collection[str]) -> bool:
    name, address = _host_of(origin)
    is_loopback = address.is_loopback if address else f".{name}".endswith(".localhost")
    return is_loopback or origin in named or _ANY in named


def _is_own(origin: str, host: str) -> bool:
    """A public name proves nothing, since its owner can point it at this machine."""
    name, address = _host_of(origin)
    is_private = "." not in name or name.endswith(_PRIVATE_ENDINGS)
    is_ours = bool(address) or is_private or name == socket.gethostname().lower()
    return is_ours and origin in (_origin_of(f"http://{host}"), _origin_of(f"https://{host}"))


def _host_of(origin: str) -> tuple[str, ipaddress.IPv4Address | ipaddress.IPv6Address | None]:
    name = ""
    try:
        name = urlsplit(origin).hostname or ""
        return name, ipaddress.ip_address(name)
    except ValueError:
        return name, None
