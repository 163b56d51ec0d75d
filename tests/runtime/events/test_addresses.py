"""The classifier alone: nothing here makes a connection or a look-up."""

import pytest

from app.runtime.events.addresses import is_private_without_lookup, is_public

NOT_PUBLIC = """
    127.0.0.1 127.9.9.9 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1 224.0.0.1 240.0.0.1
    255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fc00::1 fec0::1 ff0e::1 2001:db8::1 2001::1 ::10.0.0.1 ::ffff:127.0.0.1
    ::ffff:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:7f00:1::
"""


@pytest.mark.parametrize("address", NOT_PUBLIC.split())
def test_these_are_not_public(address):
    assert not is_public(address)


@pytest.mark.parametrize("address", ["11.0.0.1", "172.32.0.1", "2600::1", "::ffff:11.0.0.1", "64:ff9b::11.0.0.1"])
def test_these_are(address):
    assert is_public(address)


def test_only_addresses_and_localhost_can_be_judged_without_a_look_up():
    assert all(map(is_private_without_lookup, ["localhost", "localhost.", "app.localhost", "10.0.0.1", "::1"]))
    assert not any(map(is_private_without_lookup, ["platform.example", "localhost.example", "11.0.0.1"]))
