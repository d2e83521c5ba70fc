"""The voice server's UDP socket: it answers IP discovery, and takes the transport encryption off RTP packets."""

import asyncio
import socket
import struct
import sys
import time
from collections.abc import Callable
from contextlib import suppress

import nacl.secret

MODE = "aead_xchacha20_poly1305_rtpsize"
DISCOVERY = struct.Struct(">HHI64sH")
REQUEST, RESPONSE = 1, 2
ROUND_TRIP = 0.05
"""Seconds. discord.py asks for its address before it listens, and would miss an answer that came at once."""
RTP_HEADER, NONCE = 12, 4
SO_TIMESTAMP, TIMEVAL = 29, struct.Struct("ll")  # Linux's; Python does not name it.

Receiver = Callable[[bytes, float], None]
"""Takes a frame, and when it arrived by `time.monotonic`."""


class Media:
    def __init__(self, host: str) -> None:
        self._senders: dict[int, tuple[nacl.secret.Aead, Receiver]] = {}
        self.blocked = False
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4 << 20)
        if sys.platform == "linux":
            # The kernel's time, so that our own delays are not counted against the bot.
            self._socket.setsockopt(socket.SOL_SOCKET, SO_TIMESTAMP, 1)
        self._socket.setblocking(False)
        self._socket.bind((host, 0))
        self.host, self.port = self._socket.getsockname()
        asyncio.get_running_loop().add_reader(self._socket, self.drain)

    def admit(self, ssrc: int, key: bytes, receiver: Receiver) -> None:
        self._senders[ssrc] = nacl.secret.Aead(key), receiver

    def dismiss(self, ssrc: int) -> None:
        self.drain()
        self._senders.pop(ssrc, None)

    def drain(self) -> None:
        with suppress(BlockingIOError):
            while True:
                datagram, stamps, _, address = self._socket.recvmsg(2048, socket.CMSG_SPACE(TIMEVAL.size))
                if self.blocked:
                    continue
                if len(datagram) == DISCOVERY.size and datagram.startswith(REQUEST.to_bytes(2)):
                    _, length, ssrc, _, _ = DISCOVERY.unpack(datagram)
                    answer = DISCOVERY.pack(RESPONSE, length, ssrc, address[0].encode(), address[1])
                    asyncio.get_running_loop().call_later(ROUND_TRIP, self._socket.sendto, answer, address)
                else:
                    self._open(datagram, _arrival(stamps))

    def _open(self, datagram: bytes, arrived: float) -> None:
        header, sealed, nonce = datagram[:RTP_HEADER], datagram[RTP_HEADER:-NONCE], datagram[-NONCE:]
        if sender := self._senders.get(int.from_bytes(header[8:])):
            box, receiver = sender
            receiver(box.decrypt(sealed, header, nonce.ljust(box.NONCE_SIZE, b"\0")), arrived)


def _arrival(stamps: list[tuple[int, int, bytes]]) -> float:
    if not stamps:
        return time.monotonic()
    seconds, microseconds = TIMEVAL.unpack(stamps[0][2])
    return float(seconds + microseconds / 1e6 - time.time() + time.monotonic())
