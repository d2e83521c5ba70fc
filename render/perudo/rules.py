"""Perudo's rules in words, as they are set."""

from core.perudo.rules import PerudoRules
from render.text.dice import DiceEmojis
from render.text.markup import lines
from render.words import Words


def teach(rules: PerudoRules, words: Words, dice: DiceEmojis) -> str:
    paco = dice.face(1, paco=True)
    per_die = words("table.amount", count=rules.sips_per_die)
    when = words(f"help.perudo.exact_by.{rules.exact_by}")
    return lines(
        words("help.perudo.goal", count=rules.dice),
        words("help.perudo.bid", four=dice.face(4)),
        words(f"help.perudo.raise.{rules.raising}"),
        words("help.perudo.joker", paco=paco)
        + ("" if rules.open_on_jokers else words("help.perudo.no_opening")),
        words("help.perudo.dudo"),
        "" if rules.exact == "off" else words(f"help.perudo.exact.{rules.exact}", when=when),
        ""
        if rules.palifico == "off"
        else words(f"help.perudo.palifico.{rules.palifico}") + no_exact(rules, words),
        words("help.perudo.sips", amount=per_die) if rules.sips_per_die else "",
    )


def no_exact(rules: PerudoRules, words: Words) -> str:
    """To follow what is said of a palifico round."""
    return "" if rules.exact_in_palifico or rules.exact == "off" else words("perudo.no_exact")
