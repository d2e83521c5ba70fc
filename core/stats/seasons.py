"""A fresh start for a server's boards."""

from dataclasses import dataclass

from core.command import ServerCommand
from core.deal import Deal
from core.facts import Fact


@dataclass(frozen=True, slots=True)
class SeasonBegan(Fact):
    number: int


@dataclass(frozen=True, slots=True)
class StartSeason(ServerCommand):
    """It names the season, so that a second tap finds it begun and starts no other."""

    number: int

    def apply(self, deal: Deal) -> None:
        deal.member.require_admin()
        deal.facts.append(SeasonBegan(self.number))
