"""Which addresses a webhook may be sent to."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network, ip_address

NOT_PUBLIC = "is not a public address; an operator can allow such targets with DRAGOMAN_ALLOW_PRIVATE_WEBHOOKS"

_NAT64 = IPv6Network("64:ff9b::/96")
_GLOBAL_UNICAST = IPv6Network("2000::/3")


def is_public(text: str) -> bool:
    """Whether an IP address is a public unicast one. An IPv6 address that wraps an IPv4 one is judged by that."""
    address = ip_address(text)
    if isinstance(address, IPv6Address):
        inner = ip_address(address.packed[-4:]) if address in _NAT64 else address.ipv4_mapped or address.sixtofour
        return is_public(str(inner)) if inner else address in _GLOBAL_UNICAST and address.is_global
    return address.is_global and not address.is_multicast


def is_private_without_lookup(host: str) -> bool:
    """Whether the host is `localhost` or a literal address that is not public. Other names are checked on delivery."""
    with suppress(ValueError):
        return not is_public(host)
    return host.rstrip(".").rpartition(".")[2] == "localhost"
