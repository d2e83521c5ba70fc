"""A file to attach to a message."""

from io import BytesIO

import discord


class Upload(discord.File):
    def __init__(self, data: bytes, filename: str, description: str | None = None) -> None:
        super().__init__(BytesIO(data), filename, description=description)

    def close(self) -> None:
        """discord.py leaves the buffer pointing at itself, and its bytes would wait for a full collection."""
        super().close()
        del self.fp.close
