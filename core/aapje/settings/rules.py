"""The ways in which tables play Aapje differently."""

from dataclasses import dataclass

from core.aapje import pair
from core.settings.declaration import choice, number, switch

MOST_THROWS = 3
MOST_DOUBLINGS = 3


@dataclass(frozen=True, slots=True)
class AapjeRules:
    hold: str = choice("any", "low")
    crowning_costs: bool = switch(False)
    aapje_duel: bool = switch(False)
    sips_normal: int = number(1, 0, 20, name="sips.normal", basic=True)
    sips_aapje: int = number(2, 0, 20, name="sips.aapje", basic=True)
    sips_thirty_one: int = number(1, 0, 20, name="sips.thirty_one", basic=True)
    sips_double: int | str = number("pips", 0, 20, "pips", name="sips.double", basic=True)
    max_pot: int = number(0, 0, 20, name="sips.max_pot")
    stake: int = number(0, 0, 20, name="sips.stake")
    aapje_doubles_pot: bool = switch(False)
    aapje_ends_turn: bool = switch(False)
    thirty_two_ends_turn: bool = switch(False)
    double_goes_to: str = choice("hundred_man", "pointed", "hundred_man_or_pointed")

    def sips_for_double(self, pips: int) -> int:
        return self.sips_double if isinstance(self.sips_double, int) else pips

    def may_hold(self, die: int) -> bool:
        return self.hold == "any" or die <= 2

    def ends_turn(self, dice: pair.Pair) -> bool:
        if pair.is_aapje(dice):
            return self.aapje_ends_turn
        return self.thirty_two_ends_turn and pair.number(dice) == pair.THIRTY_TWO

    def hands_out_doubles(self, hundred_man_drinks: bool) -> bool:
        if self.double_goes_to == "hundred_man_or_pointed":
            return not hundred_man_drinks
        return self.double_goes_to == "pointed"

    def doublings(self, aapjes: int) -> int:
        return min(aapjes, MOST_DOUBLINGS) if self.aapje_doubles_pot else 0

    def pot(self, players: int, aapjes: int) -> int:
        """The pot of a round with this many players, of whom this many end on an aapje."""
        loser_has_one = aapjes == players or (self.aapje_duel and aapjes > 1)
        paying = aapjes - loser_has_one
        added = max(0, paying * self.sips_aapje + (players - 1 - paying) * self.sips_normal)
        pot = (self.stake + added) << self.doublings(aapjes)
        return min(pot, self.max_pot or pot)
