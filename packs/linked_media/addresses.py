"""Where a pack's link may lead: to the internet, and not into the host's own network."""

from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

import ifaddr
from django.conf import settings

NAT64 = IPv6Network("64:ff9b::/96")


def may_fetch_from(text: str) -> bool:
    address = _unwrapped(ip_address(text))
    if any(address in network for network in settings.LINK_NETWORKS):
        return True
    if not address.is_global or address.is_multicast or address.is_reserved:
        return False
    if isinstance(address, IPv6Address) and address.is_site_local:
        return False
    # With IPv6, and on a rented server, the neighbours have public addresses too.
    return not any(address in network for network in own_networks())


def own_networks() -> list[IPv4Network | IPv6Network]:
    return [
        ip_network((ip.ip, ip.network_prefix), strict=False)
        if isinstance(ip.ip, str)
        # DHCPv6 gives a lone address, though the home has the whole /64.
        else ip_network((ip.ip[0], min(ip.network_prefix, 64)), strict=False)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]


def _unwrapped(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """Some IPv6 addresses are only a way to write an IPv4 one."""
    if isinstance(address, IPv4Address):
        return address
    if address in NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address
