"""Gives each request the address at which its caller sees Dragoman, so that links and the docs lead back there."""

import re
from collections.abc import Sequence
from ipaddress import IPv4Network, IPv6Network, ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send

from app.settings import PATH_PREFIX, Settings

_DEFAULT_PORTS = {"http": "80", "https": "443"}


def behind_proxy(app: ASGIApp, settings: Settings) -> ASGIApp:
    async def at_public_address(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            if settings.public_address:
                _move(scope, *urlsplit(settings.public_address)[:3])
            elif _is_from(scope, settings.trusted_proxies):
                _move(scope, *_forwarded_address(scope))
        await app(scope, receive, send)

    return at_public_address if settings.public_url or settings.trusted_proxies else app


def own_path(scope: Scope) -> str:
    """Returns the request's path without a proxy's prefix."""
    return str(scope.get("path", "").removeprefix(scope.get("root_path", "")))


def _is_from(scope: Scope, networks: Sequence[IPv4Network | IPv6Network]) -> bool:
    peer = ip_address(scope["client"][0])
    return any((getattr(peer, "ipv4_mapped", None) or peer) in network for network in networks)


def _forwarded_address(scope: Scope) -> tuple[str, str, str]:
    """Returns the scheme, host and prefix. A header that is malformed counts as absent."""
    headers = Headers(scope=scope)

    def forwarded(name: str, form: str | re.Pattern[str]) -> str:
        # Each proxy of a chain adds its value, and the first is the one that the caller spoke to.
        value = headers.get(f"x-forwarded-{name}", "").partition(",")[0].strip()
        return value if re.fullmatch(form, value) else ""

    scheme = forwarded("proto", "https?") or scope["scheme"]
    host = forwarded("host", r"([\w.-]+|\[[\da-fA-F:.]+\])(:\d+)?") or headers.get("host", "")
    if (port := forwarded("port", r"\d+")) not in ("", _DEFAULT_PORTS[scheme]) and not re.search(r":\d+$", host):
        host = f"{host}:{port}"
    return scheme, host, forwarded("prefix", PATH_PREFIX).rstrip("/")


def _move(scope: Scope, scheme: str, host: str, prefix: str) -> None:
    """Some proxies take the prefix off, and others do not. In ASGI, the path has it."""
    scope["scheme"], scope["root_path"] = scheme, prefix
    MutableHeaders(scope=scope)["host"] = host
    if scope["path"] == prefix:
        scope["path"] += "/"
    elif not scope["path"].startswith(f"{prefix}/"):
        scope["path"] = prefix + scope["path"]
