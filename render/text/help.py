"""Each game on one phone screen, by the settings in force."""

from core.aapje.rules import AapjeRules
from core.perudo.rules import PerudoRules
from core.settings.layers import Settings
from render.post import Post
from render.text.dice import DiceFaces
from render.text.markup import lines
from render.words import Words


def teach(kind: str, settings: Settings, words: Words, dice: DiceFaces) -> Post:
    body = _perudo(settings.perudo, words, dice) if kind == "perudo" else _aapje(settings.aapje, words, dice)
    spaced = body.replace("\n", "\n\n")
    return Post(title=words(f"help.{kind}.title"), body=spaced, footer=words(f"help.{kind}.footer"))


def _perudo(rules: PerudoRules, words: Words, dice: DiceFaces) -> str:
    paco = dice.face(1, paco=True)
    per_die = words("table.amount", count=rules.sips_per_die)
    return lines(
        words("help.perudo.goal", count=rules.dice),
        words("help.perudo.bid", four=dice.face(4)),
        words(f"help.perudo.raise.{rules.raising}"),
        words("help.perudo.joker", paco=paco)
        + ("" if rules.open_on_jokers else words("help.perudo.no_opening")),
        words("help.perudo.dudo"),
        "" if rules.exact == "off" else words(f"help.perudo.exact.{rules.exact}"),
        "" if rules.palifico == "off" else words(f"help.perudo.palifico.{rules.palifico}"),
        words("help.perudo.sips", amount=per_die) if rules.sips_per_die else "",
    )


def _aapje(rules: AapjeRules, words: Words, dice: DiceFaces) -> str:
    def amount(count: int) -> str:
        return words("table.amount", count=count)

    double = amount(rules.sips_double) if isinstance(rules.sips_double, int) else words("help.aapje.pips")
    cap = words("help.aapje.cap", amount=amount(rules.max_pot)) if rules.max_pot else ""
    return lines(
        words("help.aapje.goal", normal=amount(rules.sips_normal), aapje=amount(rules.sips_aapje)) + cap,
        words("help.aapje.ranks", aapje=dice.row((2, 1))),
        words("help.aapje.throws") + words(f"help.aapje.hold.{rules.hold}"),
        words("help.aapje.thirty_one", dice=dice.row((3, 1)), amount=amount(rules.sips_thirty_one)),
        words("help.aapje.hundred_man", dice=dice.row((1, 1)), amount=double)
        + (words("help.aapje.crowning_costs") if rules.crowning_costs else ""),
        words("help.aapje.duel" if rules.aapje_duel else "help.aapje.tie"),
        words("help.aapje.skip"),
    )
