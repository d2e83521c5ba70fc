"""How long a tapped button had been where it is, so that the dealer can refuse a tap that was meant for another.

A chat keeps its bottom in place. So a button moves when anything under it changes: a lower row of its own
message, or a later message. That holds whatever the font, and however a phone wraps the buttons.
"""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf

from cogs.messages.components import Component, Rows
from core.dealer.clock import Clock
from core.table.actor import Tap

REMEMBERED = 2
"""Seconds. The dealer tells no longer times apart."""


@dataclass(slots=True)
class MessageChange:
    """A message was posted, edited or deleted."""

    viewer: int | None = None
    """The one account that sees it; None for everyone."""
    message: float = inf
    """Its id. One that has yet to arrive lies under all others."""
    before: Rows = ()
    after: Rows = ()
    at: float = 0

    def keeps(self, control: str) -> bool:
        return any(each.get("custom_id") == control for row in self.before for each in row)

    def keeps_in_place(self, control: str) -> bool:
        for old, new in zip(
            *(filter(None, reversed(rows)) for rows in (self.before, self.after)), strict=False
        ):
            if list(map(_face, old)) != list(map(_face, new)):
                break
            if any(
                a.get("custom_id") == b.get("custom_id") == control for a, b in zip(old, new, strict=True)
            ):
                return True
        return False


class Taps:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._changes = OrderedDict[int, list[MessageChange]]()
        """By channel. The one that changed longest ago comes first, and so does its oldest change."""

    def measure(self, channel: int, user: int, message: int, control: str) -> Tap:
        """Measure a tap that arrives now. It counts as a change itself, so that a second tap does not repeat it."""
        in_place = in_view = inf
        for change in self._recent(channel):
            if change.viewer not in (None, user) or change.message < message:
                continue
            age = self._clock.now() - change.at
            if change.message > message or not change.keeps_in_place(control):
                in_place = min(in_place, age)
            if change.message == message and not change.keeps(control):
                in_view = min(in_view, age)
        tap = Tap(in_place, in_view)
        if tap.aimed:
            self._note(channel, MessageChange(user))
        return tap

    def heard_of(self, channel: int, message: int) -> None:
        """Discord says that this message came or went. It may say so of a private one, which moves nothing else."""
        if not any(change.viewer and change.message == message for change in self._recent(channel)):
            self._note(channel, MessageChange(message=message))

    def _recent(self, channel: int) -> list[MessageChange]:
        since = self._clock.now() - REMEMBERED
        return [change for change in self._changes.get(channel, ()) if change.at > since]

    def _note(self, channel: int, change: MessageChange) -> None:
        change.at = now = self._clock.now()
        earlier = self._changes.pop(channel, ())
        self._changes[channel] = [
            *[e for e in earlier if e is not change and now - e.at < REMEMBERED],
            change,
        ]
        while now - next(iter(self._changes.values()))[-1].at >= REMEMBERED:
            self._changes.popitem(last=False)

    @contextmanager
    def changing(self, channel: int, change: MessageChange) -> Iterator[MessageChange]:
        """Around a request, which a phone may show before or after Discord confirms it."""
        self._note(channel, change)
        try:
            yield change
        finally:
            self._note(channel, change)


def _face(control: Component) -> tuple[object, ...]:
    return control.get("label"), control.get("emoji"), control.get("placeholder")
