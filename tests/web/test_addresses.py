"""Which of this computer's addresses goes into links."""

import pytest

from cardhall.web.addresses import best_address


@pytest.mark.parametrize(
    "virtual",
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.2"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.0.2"),
        ("Hyper-V Virtual Ethernet Adapter #2", "192.168.0.2"),
        ("TAP-Windows Adapter V9", "192.168.0.2"),
        ("ZeroTier Virtual Port", "192.168.0.2"),
        ("bridge100", "192.168.0.2"),
        ("vnic0", "10.0.0.2"),
        ("lxdbr0", "10.0.0.2"),
        ("An adapter that nobody has heard of", "192.168.0.1"),
    ],
)
@pytest.mark.parametrize("real", ["Intel(R) Wi-Fi 6 AX201 160MHz", "en0", "br0"])
def test_a_virtual_adapter_loses_to_a_real_one(virtual, real):
    for address in "192.168.1.20", "10.0.0.7":
        assert best_address([virtual, (real, address)]) == address


def test_a_virtual_machine_uses_the_adapter_that_it_has():
    adapters = [("docker0", "172.17.0.1"), ("Hyper-V Virtual Ethernet Adapter", "172.20.0.9")]
    assert best_address(adapters) == "172.20.0.9"
