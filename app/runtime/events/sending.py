"""Signs events and POSTs them to one receiver."""

import asyncio
import re
import socket
import time
from collections.abc import Sequence
from contextlib import aclosing, suppress
from datetime import UTC
from email.utils import parsedate_to_datetime
from functools import cache
from ssl import SSLContext

import httpx2

from app.db.tables import Webhook, now
from app.runtime.events.addresses import NOT_PUBLIC, is_public
from app.runtime.events.schemas import DeliveryAttempt, Event
from app.runtime.events.signing import signature_headers
from app.settings import Settings

BATCH_SECONDS = 2
_MAX_ANSWER_BYTES = 65_536
_MAX_RETRY_AFTER_SECONDS = 86_400


class PrivateTarget(Exception):
    """The receiver's host has an address that is not public."""


async def send_events(webhook: Webhook, events: Sequence[Event], settings: Settings) -> list[DeliveryAttempt]:
    """POSTs the events in order, until one fails or `BATCH_SECONDS` have passed, and returns the attempts made.

    It uses a bare transport, which knows nothing of redirects, cookies or proxy variables.
    """
    attempts: list[DeliveryAttempt] = []
    deadline = time.monotonic() + BATCH_SECONDS
    async with httpx2.AsyncHTTPTransport(verify=_trusted_authorities()) as transport:
        for event in events:
            attempts.append(await _attempt(transport, webhook, event, settings))
            if attempts[-1].error or time.monotonic() > deadline:
                break
    return attempts


async def _attempt(
    transport: httpx2.AsyncHTTPTransport, webhook: Webhook, event: Event, settings: Settings
) -> DeliveryAttempt:
    """Signs and POSTs one event. A failure is returned in the attempt's `error`, not raised."""
    url, at, body = httpx2.URL(webhook.url), now(), event.model_dump_json()
    headers = {
        "host": url.netloc.decode(),
        "user-agent": "Dragoman",
        "content-type": "application/json",
        **signature_headers(webhook, event.id, at, body),
    }
    status, error, wait = None, None, None
    try:
        # One limit for it all: limits on each read would let a receiver hold on by answering a byte at a time.
        async with asyncio.timeout(settings.webhook_timeout_seconds):
            answer = await _post(transport, url, headers, body, settings)
        if not httpx2.codes.is_success(status := answer.status_code):
            remark = "; redirects are not followed" if httpx2.codes.is_redirect(status) else ""
            error, wait = (
                f"the receiver answered {status}{remark}",
                _seconds_to_wait(answer.headers.get("retry-after", "")),
            )
    except TimeoutError:
        error = f"no answer within {settings.webhook_timeout_seconds:g} seconds"
    except PrivateTarget:
        error = f"the host's address {NOT_PUBLIC}"
    except (socket.gaierror, UnicodeError):
        error = "the host's name was not found"
    except httpx2.ConnectError as cause:
        error = f"could not connect: {cause}"
    except (httpx2.TransportError, OSError) as cause:
        error = f"the exchange broke off ({type(cause).__name__})"
    return DeliveryAttempt(
        at=at, seconds=(now() - at).total_seconds(), status_code=status, error=error, retry_after_seconds=wait
    )


def _seconds_to_wait(retry_after: str) -> float | None:
    """The header holds either seconds or a date in GMT (RFC 9110, section 10.2.3)."""
    try:
        if re.fullmatch(r"[\d.]+", retry_after):
            seconds = float(retry_after)
        else:
            date = parsedate_to_datetime(retry_after)
            seconds = (date.replace(tzinfo=date.tzinfo or UTC) - now()).total_seconds()
    except (ValueError, OverflowError):
        return None
    return min(max(seconds, 0), _MAX_RETRY_AFTER_SECONDS)


async def _post(
    transport: httpx2.AsyncHTTPTransport, url: httpx2.URL, headers: dict[str, str], body: str, settings: Settings
) -> httpx2.Response:
    """POSTs to the host's checked addresses. No second look-up can lead elsewhere."""
    host = url.raw_host.decode()
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    addresses = [str(entry[4][0]) for entry in found]
    if not (settings.allow_private_webhooks or all(map(is_public, addresses))):
        raise PrivateTarget

    async def post_to(address: str) -> httpx2.Response:
        options = {"sni_hostname": host, "timeout": {"connect": settings.webhook_timeout_seconds / 2}}
        request = httpx2.Request("POST", url.copy_with(host=address), headers=headers, content=body, extensions=options)
        async with aclosing(await transport.handle_async_request(request)) as answer:
            if not answer.is_success:
                return answer
            # Only an answer that has been read to its end leaves the connection fit for the next event.
            async for _ in answer.aiter_raw():
                if answer.num_bytes_downloaded > _MAX_ANSWER_BYTES:
                    break
            return answer

    for address in addresses[:-1]:
        with suppress(httpx2.ConnectError, httpx2.ConnectTimeout):
            return await post_to(address)
    return await post_to(addresses[-1])


@cache
def _trusted_authorities() -> SSLContext:
    return httpx2.create_ssl_context()
