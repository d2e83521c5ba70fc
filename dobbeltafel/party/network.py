"""The address at which phones on the home network reach this computer."""

import sys
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from dobbeltafel.commands import CommandError
from dobbeltafel.setup.terminal import ask, say
from render.words import Words

HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
"""The likeliest first. The last is mostly that of containers and virtual machines."""


def home_addresses() -> dict[str, str]:
    """This computer's private addresses, the likeliest first, each with the name of its adapter."""
    found = [
        (ip.ip, adapter.nice_name) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4
    ]
    return {str(ip): name for network in HOME_NETWORKS for ip, name in found if IPv4Address(ip) in network}


def choose_address(words: Words) -> str:
    adapters = home_addresses()
    if not adapters:
        raise CommandError(words("party.terminal.no_network"))
    first, *others = adapters
    if not others:
        return first
    if not sys.stdin.isatty():
        say(words("party.terminal.others", addresses=words.all_of(others)))
        return first
    numbered = {str(number): address for number, address in enumerate(adapters, 1)}
    listed = (f"  {number}. {address}  {adapters[address]}" for number, address in numbered.items())
    say("\n".join((words("party.terminal.several"), *listed)))
    while typed := (ask(words("party.terminal.which")) or "").rstrip("."):
        if (chosen := numbered.get(typed, typed)) in adapters:
            return chosen
    return first
