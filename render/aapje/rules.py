"""Aapje's rules in words, as they are set."""

from babel.numbers import format_decimal

from core.aapje.pace import PRESETS, USUAL_PLAYERS, sips_per_round
from core.aapje.rules import AapjeRules
from core.game import FEWEST_PLAYERS
from core.settings.declaration import Values, build
from core.settings.layers import SETTINGS, within
from render.post import Post, Section
from render.text.dice import DiceEmojis
from render.text.layer_view import LayerView, preset_name
from render.text.markup import dotted, lines
from render.words import Words


def teach(rules: AapjeRules, words: Words, dice: DiceEmojis) -> str:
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
        + (words("help.aapje.crowning_costs") if rules.crowning_costs else "")
        + words("help.aapje.opening"),
        words("help.aapje.duel" if rules.aapje_duel else "help.aapje.tie"),
        words("help.aapje.skip"),
    )


def presets(layer_view: LayerView) -> Post:
    """The sips per player per round that each comes to."""
    words, in_force, players = layer_view.words, layer_view.preset_in_force("aapje"), layer_view.players
    players = players if players >= FEWEST_PLAYERS else USUAL_PLAYERS
    present = {key: layer_view.value(key) for key in SETTINGS}

    def figure(name: str | None, values: Values) -> str:
        rules = build(AapjeRules, within("aapje", {**present, **values}))
        sips = format_decimal(sips_per_round(rules, players), "0.0", words.locale)
        text = f"{preset_name('aapje', name, words)}\u00a0{sips}"
        return f"**{text}**" if name == in_force else text

    figures = [*(figure(*preset) for preset in PRESETS.items()), "" if in_force else figure(None, {})]
    return Post(
        sections=(Section(words("settings.panel.pace"), dotted(*figures)),),
        footer=words("settings.panel.assumed", count=players),
    )
