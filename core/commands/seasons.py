"""A fresh start for a server's boards."""

from dataclasses import dataclass

from core.commands.command import ServerCommand
from core.commands.facts import Fact
from core.commands.server_draft import ServerDraft


@dataclass(frozen=True, slots=True)
class SeasonBegan(Fact):
    number: int


@dataclass(frozen=True, slots=True)
class StartSeason(ServerCommand):
    """It names the season, so that a second tap finds it begun and starts no other."""

    number: int

    def apply(self, draft: ServerDraft) -> None:
        draft.member.require_admin()
        draft.facts.append(SeasonBegan(self.number))
