"""The voice server's part in a DAVE group: it signs proposals, as MLS's external sender (RFC 9420)."""

import struct

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

VERSION, PUBLIC_MESSAGE, CIPHER_SUITE, BASIC_CREDENTIAL = 1, 1, 2, 1
EXTERNAL, PROPOSAL, ADD, REMOVE = 2, 2, 1, 3


def add(key_package: bytes) -> bytes:
    return struct.pack(">H", ADD) + key_package


def remove(leaf: int) -> bytes:
    return struct.pack(">HI", REMOVE, leaf)


class ExternalSender:
    def __init__(self) -> None:
        self._key = ec.generate_private_key(ec.SECP256R1())
        public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.package = _vector(public) + struct.pack(">H", BASIC_CREDENTIAL) + _vector(b"\0")

    def propose(self, channel: int, epoch: int, proposals: list[bytes]) -> bytes:
        header = struct.pack(">HH", VERSION, PUBLIC_MESSAGE) + _vector(struct.pack(">Q", channel))
        header += struct.pack(">QBI", epoch, EXTERNAL, 0) + _vector(b"") + bytes([PROPOSAL])
        return _vector(b"".join(self._signed(header + proposal) for proposal in proposals))

    def _signed(self, content: bytes) -> bytes:
        labelled = _vector(b"MLS 1.0 FramedContentTBS") + _vector(content)
        return content + _vector(self._key.sign(labelled, ec.ECDSA(hashes.SHA256())))


def split_welcome(message: bytes) -> tuple[bytes, bytes]:
    """A commit and the welcome after it, which is a cipher suite and two vectors that end with the message."""
    for start in range(len(message)):
        suite = message.startswith(struct.pack(">H", CIPHER_SUITE), start)
        if suite and _after_vector(message, _after_vector(message, start + 2)) == len(message):
            return message[:start], message[start:]
    raise ValueError("The commit came without a welcome")


def _vector(data: bytes) -> bytes:
    """The first two bits of a length say whether it takes one, two or four bytes."""
    size = 0 if len(data) < 1 << 6 else 1 if len(data) < 1 << 14 else 2
    return (size << (8 << size) - 2 | len(data)).to_bytes(1 << size) + data


def _after_vector(data: bytes, start: int) -> int:
    width = 1 << (data[start] >> 6) if start < len(data) else 1
    return start + width + int.from_bytes(data[start : start + width]) % (1 << 8 * width - 2)
