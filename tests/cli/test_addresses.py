from pathlib import Path

import pytest

from counterfoil_cli.launcher.addresses import choose_addresses

HANDED_OUT = Path("/proc/sys/net/ipv4/ip_local_port_range")


@pytest.mark.skipif(not HANDED_OUT.exists(), reason="reads the system's own range of ports from /proc")
def test_each_service_gets_a_port_of_its_own_that_no_outgoing_connection_can_take():
    lowest, highest = map(int, HANDED_OUT.read_text().split())
    if lowest < 32_000:
        pytest.skip("this system hands out low ports too")
    ports = [int(address.rpartition(":")[2]) for address in choose_addresses(0, 0).values()]
    assert len(set(ports)) == len(ports)
    assert [port for port in ports if lowest <= port <= highest] == []
