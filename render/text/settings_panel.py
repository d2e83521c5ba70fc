"""The settings panel: one page of settings at a time, for a server, an evening or one round."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from babel.numbers import format_decimal

from core.aapje import pace
from core.aapje.rules import AapjeRules
from core.games import GAMES
from core.perudo import rules as perudo
from core.settings.declaration import BadValueError, Layer, Setting, Value, Values, build
from core.settings.layers import SETTINGS, Layers, within
from render.post import Post, Section
from render.text.markup import dotted, lines, plain
from render.text.settings import about, allowed, explanation, label, named_values, shown
from render.words import Words

PAGES = {"general": ("bot", "table"), "aapje": ("aapje",), "perudo": ("perudo",), "clock": ("timers",)}
"""The sections that each page shows."""

PRESETS: Mapping[str, Mapping[str, Values]] = {"aapje": pace.PRESETS, "perudo": perudo.PRESETS}
"""By page."""

LONGEST_ECHO = 30


def page_of(setting: Setting) -> str:
    return next(page for page, sections in PAGES.items() if setting.section in sections)


@dataclass(frozen=True, slots=True)
class Sheet:
    """The settings as one layer sees them, in one reader's words."""

    layers: Layers
    layer: Layer
    words: Words
    players: int = pace.USUAL_PLAYERS

    @property
    def pages(self) -> list[str]:
        return [page for page in PAGES if self.layer is not Layer.ROUND or page in GAMES]

    def on_page(self, page: str) -> list[Setting]:
        """Those that this layer may set. The sips come first, as they are changed most."""
        found = (
            each for each in SETTINGS.values() if each.section in PAGES[page] and each.reach >= self.layer
        )
        return sorted(found, key=lambda setting: not setting.name.startswith("sips."))

    def value(self, key: str) -> Value:
        return self.layers.lookup(key, self.layer)[0]

    def inherited(self, key: str) -> Value:
        """What a reset would leave."""
        return self.layers.lookup(key, Layer(self.layer - 1))[0]

    def sets(self, key: str) -> bool:
        return self.layers.lookup(key, self.layer)[1] is self.layer

    def differences(self, values: Values) -> dict[str, Value]:
        return {key: value for key, value in values.items() if value != self.value(key)}

    def preset_in_force(self, page: str) -> str | None:
        return next((name for name, values in PRESETS[page].items() if not self.differences(values)), None)

    def stated(self, key: str) -> str:
        """A setting and its value, and the value that beats it if a stronger layer has one."""
        setting, value = SETTINGS[key], self.value(key)
        text = f"{label(setting, self.words)}: **{shown(setting, value, self.words)}**"
        strongest, layer = self.layers.lookup(key)
        if strongest == value:
            return text
        return f"{text} ({_source(layer, self.words)}: {shown(setting, strongest, self.words)})"

    def source(self, key: str) -> str:
        return _source(self.layers.lookup(key, self.layer)[1], self.words)


def page_post(sheet: Sheet, page: str, notice: str, remark: str, sections: Iterable[Section] = ()) -> Post:
    words = sheet.words
    listed = (dotted(sheet.stated(each.key), f"*{sheet.source(each.key)}*") for each in sheet.on_page(page))
    presets = {"aapje": _pace, "perudo": _perudo_presets}.get(page)
    assumed = words("settings.panel.assumed", count=sheet.players) if page == "aapje" else ""
    return Post(
        notice,
        title=_title(sheet, words(f"settings.page.{page}")),
        body="\n\n".join(filter(None, (lines(*listed), remark))),
        sections=(*([presets(sheet)] if presets else ()), *sections),
        footer=assumed,
    )


def setting_post(sheet: Sheet, setting: Setting) -> Post:
    words = sheet.words
    meanings = (
        f"**{shown(setting, value, words)}**: {meaning}"
        for value in named_values(setting)
        if (meaning := about(setting, value, words))
    )
    now = words(
        "settings.panel.now",
        value=shown(setting, sheet.value(setting.key), words),
        source=sheet.source(setting.key),
    )
    parts = (explanation(setting, words), lines(*meanings), now)
    return Post(title=_title(sheet, label(setting, words)), body="\n\n".join(filter(None, parts)))


def saved(sheet: Sheet, keys: Iterable[str]) -> str:
    return lines(*(sheet.words("settings.panel.saved", change=sheet.stated(key)) for key in keys))


def not_saved(sheet: Sheet, fault: BadValueError) -> str:
    setting, words, typed = fault.setting, sheet.words, str(fault.given).strip()
    return words(
        "settings.panel.bad_value" if typed else "settings.panel.empty_value",
        label=label(setting, words),
        typed=plain(typed[:LONGEST_ECHO]),
        allowed=allowed(setting, words),
        value=shown(setting, sheet.value(setting.key), words),
    )


def preset_name(page: str, name: str, words: Words) -> str:
    return words(f"perudo.preset.{name}.name" if page == "perudo" else f"settings.preset.{name}")


def _title(sheet: Sheet, subject: str) -> str:
    return dotted(subject, sheet.words(f"settings.scope.{sheet.layer.name.lower()}"))


def _source(layer: Layer, words: Words) -> str:
    return words(f"settings.source.{layer.name.lower()}")


def _pace(sheet: Sheet) -> Section:
    words, in_force = sheet.words, sheet.preset_in_force("aapje")
    present = {setting.key: sheet.value(setting.key) for setting in SETTINGS.values()}

    def figure(name: str, values: Values) -> str:
        rules = build(AapjeRules, within("aapje", {**present, **values}))
        sips = format_decimal(pace.sips_per_round(rules, sheet.players), "0.0", words.locale)
        text = f"{preset_name('aapje', name, words)}\u00a0{sips}"
        return f"**{text}**" if name == (in_force or "own") else text

    presets = {**pace.PRESETS} if in_force else {**pace.PRESETS, "own": {}}
    return Section(words("settings.panel.pace"), dotted(*(figure(*preset) for preset in presets.items())))


def _perudo_presets(sheet: Sheet) -> Section:
    words = sheet.words
    described = (
        f"**{preset_name('perudo', name, words)}**: {words(f'perudo.preset.{name}.about')}"
        for name in perudo.PRESETS
    )
    return Section(words("settings.panel.presets"), lines(*described))
