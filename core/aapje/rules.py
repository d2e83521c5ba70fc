"""The ways in which tables play Aapje differently."""

from dataclasses import dataclass

from core.settings.declaration import choice, number, switch

MOST_THROWS = 3


@dataclass(frozen=True, slots=True)
class AapjeRules:
    hold: str = choice("any", "low")
    crowning_costs: bool = switch(False)
    aapje_duel: bool = switch(False)
    sips_normal: int = number(1, 0, 20, name="sips.normal")
    sips_aapje: int = number(2, 0, 20, name="sips.aapje")
    sips_thirty_one: int = number(1, 0, 20, name="sips.thirty_one")
    sips_double: int | str = number("pips", 0, 20, "pips", name="sips.double")
    max_pot: int = number(0, 0, 20, name="sips.max_pot")

    def sips_for_double(self, pips: int) -> int:
        return self.sips_double if isinstance(self.sips_double, int) else pips

    def may_hold(self, die: int) -> bool:
        return self.hold == "any" or die <= 2
