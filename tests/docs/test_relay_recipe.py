"""The coturn recipe keeps a relay out of its host's own network. Nothing is sent to any address."""

from ipaddress import ip_address, ip_network

import pytest

from rig.coturn import Coturn, denied_ranges
from rig.waiting import until

PRIVATE = ["10.0.0.0/8", "100.64.0.0/10", "169.254.0.0/16", "172.16.0.0/12", "192.168.0.0/16"]
PRIVATE_V6 = ["fc00::/7", "fe80::/10"]
IPV4_WRITTEN_AS_IPV6 = "::ffff:0:0/96"


@pytest.mark.parametrize("block", [*PRIVATE, *PRIVATE_V6, IPV4_WRITTEN_AS_IPV6])
def test_the_recipe_denies_the_whole_block(block):
    network = ip_network(block)
    denied = [tuple(map(ip_address, each.split("-"))) for each in denied_ranges()]
    assert (network[0], network[-1]) in denied


@pytest.mark.outside
async def test_coturn_understands_every_range(tmp_path):
    coturn = Coturn(tmp_path)
    try:
        await coturn.start()
        log = tmp_path / "turn.log"
        await until(lambda: log.read_text().count("Black listing:") == len(denied_ranges()))
    finally:
        await coturn.stop()
