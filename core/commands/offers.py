"""What a front end draws from: the table as one viewer may see it, their cups, and the commands open to them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from core.commands.command import Consequence, PlayerCommand
from core.moves import PlayerId
from core.refusal import Refused
from core.table.actor import Actor
from core.table.view import TableView
from core.table.viewer import Viewer


@dataclass(frozen=True, slots=True)
class PersonalView(Viewer):
    cups: Mapping[PlayerId, tuple[int, ...]] = field(default_factory=dict, repr=False)
    """Their own and their guests'."""

    @classmethod
    def of_player(cls, view: TableView, player: PlayerId, now: float) -> Self:
        """Without their cup, for the controls on a message that everyone sees."""
        person = view.table.people[player]
        return cls(view, Actor(person.user or 0, person.name), now)

    @property
    def can_hand_over(self) -> bool:
        """Whether a computer could play on for them, with someone else left at the table."""
        view, user = self.view, self.actor.user if self.actor else 0
        company = any(person.user not in (None, user) for person in view.table.seated)
        return bool(company and view.kind.takes_computers and view.on_turn and view.playing_for(user))

    def may(self, command: PlayerCommand) -> bool:
        return self.refusal(command) is None

    def refusal(self, command: PlayerCommand) -> Refused | None:
        """What the dealer would answer."""
        try:
            command.check(self)
        except Refused as refused:
            return refused.with_traceback(None)
        return None

    def consequence(self, command: PlayerCommand) -> Consequence | None:
        """What to ask them about before they give it."""
        return command.consequence(self) if self.may(command) else None
