"""What one person hears of the bot."""

import davey

from tests.wire.standin.world import BOT

SILENCE = b"\xf8\xff\xfe"
"""Follows each sound, and is the one frame that DAVE does not encrypt."""


class Listener:
    def __init__(self) -> None:
        self.sounds: list[list[tuple[float, bytes]]] = []
        """Those that have ended, as the arrival and the Opus packet of each frame."""
        self.lost = 0
        """Frames that came, and could not be decrypted."""
        self.last_frame = 0.0
        self._playing: list[tuple[float, bytes]] = []

    def hear(self, session: davey.DaveSession, frame: bytes, arrived: float) -> None:
        self.last_frame = arrived
        if frame == SILENCE:
            self.end_sound()
            return
        try:
            self._playing.append((arrived, session.decrypt(BOT, davey.MediaType.audio, frame)))
        except ValueError:
            self.lost += 1

    def end_sound(self) -> None:
        if self._playing:
            self.sounds.append(self._playing)
            self._playing = []
