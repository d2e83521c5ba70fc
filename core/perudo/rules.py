"""The ways in which tables play Perudo differently."""

from dataclasses import dataclass

from core.settings.declaration import Layer, Values, choice, number, switch


@dataclass(frozen=True, slots=True)
class PerudoRules:
    dice: int = number(5, 1, 6, reach=Layer.TABLE, unit="dice", basic=True)
    open_on_jokers: bool = switch(False)
    raising: str = choice("free", "strict", name="raise")
    exact: str = choice("regain", "others_lose", "both", "off")
    exact_caller_opens: bool = switch(False)
    palifico: str = choice("simple", "locked", "off")
    sips_per_die: int = number(0, 0, 20, basic=True)
    exact_by: str = choice("anyone", "others", "turn")
    exact_in_palifico: bool = switch(True)


PRESETS: dict[str, Values] = {
    "house": {"perudo.palifico": "simple", "perudo.exact_caller_opens": False},
    "classic": {"perudo.palifico": "locked", "perudo.exact_caller_opens": True},
}
