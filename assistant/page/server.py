"""Listening on a port, and telling people where."""

import errno
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address

import ifaddr
import segno
import uvicorn

from tablehand.assistant.page.access import Role, load_tokens
from tablehand.assistant.page.app import Invitation, make_app
from tablehand.assistant.page.room import Room
from tablehand.rules.errors import TablehandError

MAX_SOCKET_MESSAGE_BYTES = 1024
SHUTDOWN_WAIT_S = 2


def bind(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
        if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
            raise TablehandError(f"Port {port} is in use or reserved: choose another with --port.") from error
        raise TablehandError(f'"{host}" is no address of this machine: use --host 0.0.0.0 for all of them.') from error


def serve(room: Room, listener: socket.socket, host: str) -> None:
    bound, port = listener.getsockname()[:2]
    shown = room_address(_own_addresses(), ipv6=":" in bound) if ip_address(bound).is_unspecified else bound
    site = f"http://{f'[{shown}]' if ':' in shown else shown}:{port}"
    tokens = load_tokens()
    addresses = {role: f"{site}{role.path}?token={tokens[role]}" for role in Role}
    shared = not ip_address(shown).is_loopback
    host_names = {"localhost", "127.0.0.1", "::1", host.lower()}
    if shared:
        machine = socket.gethostname().lower()
        host_names |= {machine, f"{machine}.local"}
    config = uvicorn.Config(
        make_app(room, tokens, host_names, Invitation(addresses[Role.PLAYERS], shared)),
        log_level="warning",  # anything chattier prints addresses, and so tokens
        access_log=False,
        lifespan="off",
        proxy_headers=False,
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
        timeout_graceful_shutdown=SHUTDOWN_WAIT_S,
    )
    config.load()
    with suppress(KeyboardInterrupt):
        announce(addresses, shared=shared)
        uvicorn.Server(config).run([listener])


def room_address(own: Iterable[str], *, ipv6: bool) -> str:
    """The one that a phone in the room is likeliest to reach: home networks before containers' and tunnels'."""
    addresses = [each for each in map(ip_address, own) if (each.version == 6) == ipv6]
    usable = [str(each) for each in addresses if not (each.is_loopback or each.is_link_local)]
    usable.sort(key=lambda address: (not address.startswith("192.168."), not address.startswith("10.")))
    return usable[0] if usable else "::1" if ipv6 else "127.0.0.1"


def _own_addresses() -> list[str]:
    return [ip.ip if isinstance(ip.ip, str) else ip.ip[0] for adapter in ifaddr.get_adapters() for ip in adapter.ips]


def announce(addresses: dict[Role, str], *, shared: bool) -> None:
    print("The GM's page, then the players' view. Ctrl-C stops the server.", file=sys.stderr)
    print(*addresses.values(), sep="\n", flush=True)
    if shared:
        print("The players' view, for a phone on this network:", file=sys.stderr)
        segno.make(addresses[Role.PLAYERS]).terminal(sys.stderr, compact=True)
    if sys.stdout.isatty():
        threading.Thread(target=webbrowser.open, args=[addresses[Role.GM]], daemon=True).start()
