"""Perudo's rules in words, as they are set."""

from core.perudo.rules import PRESETS, PerudoRules
from core.settings.declaration import Layer
from render.post import Post, Section
from render.text.dice import DiceEmojis
from render.text.layer_view import LayerView, preset_name
from render.text.markup import dotted, lines
from render.text.table_text import TableText
from render.words import Words


def teach(rules: PerudoRules, words: Words, dice: DiceEmojis) -> str:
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


def summary(texts: TableText) -> str:
    words, rules = texts.words, texts.view.settings.perudo
    per_die = words("perudo.per_die", amount=words("table.amount", count=rules.sips_per_die))
    return dotted(
        words("perudo.dice_each", count=rules.dice),
        preset_name(
            "perudo", LayerView(texts.view.layers, Layer.ROUND, words).preset_in_force("perudo"), words
        ),
        per_die if rules.sips_per_die else "",
    )


def presets(layer_view: LayerView) -> Post:
    words = layer_view.words
    described = (
        f"**{preset_name('perudo', name, words)}**: {words(f'perudo.preset.{name}.about')}"
        for name in PRESETS
    )
    return Post(sections=(Section(words("settings.panel.presets"), lines(*described)),))
