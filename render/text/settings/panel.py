"""The settings panel: one page of settings at a time, for a server, an evening or one round."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from core.games import GAMES
from core.settings.declaration import BadValueError, Setting
from core.settings.layers import SETTINGS
from core.settings.presets import Preset
from render.games import PRESENTATIONS
from render.post import Post, Section
from render.text.markup import dotted, lines, markdown, paragraphs, phone_lines, plain, small
from render.text.settings.layer_view import MORE, LayerView, page_of
from render.text.settings.presets import preset_name
from render.text.settings.values import about, allowed, explanation, label, named_values, shown

LONGEST_ECHO = 30
LINES_WITHOUT_BUTTONS, LINES_PER_ROW = 20, 2.4
"""The lines under a card's title on a screen of 360 by 640, and how many of them a row of buttons takes."""


@dataclass(frozen=True, slots=True)
class PanelPage:
    """One page of the panel, with all that it may show."""

    layer_view: LayerView
    page: str
    changed: Collection[str] = ()
    """The keys of the settings that the last press changed."""
    notice: str = ""
    """What else there is to say about the last press."""
    remark: str = ""
    """Who may change the settings."""
    sections: tuple[Section, ...] = ()

    def post(self, rows: int) -> Post:
        """The fullest version that fits a small phone above this many rows of buttons."""
        room = LINES_WITHOUT_BUTTONS - rows * LINES_PER_ROW
        versions = list(self._versions())
        return next((post for post in versions if _height(post) <= room), versions[-1])

    def _versions(self) -> Iterator[Post]:
        """Each leaves out more than the one before."""
        layer_view, page = self.layer_view, self.page
        extra = PRESENTATIONS[page].under_settings(layer_view) if page in GAMES else Post()
        keys, below = [each.key for each in layer_view.on_page(page)], _unusual_below(layer_view, page)
        in_full = (dotted(self._value(k), f"*{layer_view.source(k)}*", layer_view.in_force(k)) for k in keys)
        full = paragraphs(lines(*in_full, below), self.remark)
        yield self._post(full, extra.sections, extra.footer)
        yield self._post(full, extra.sections)
        yield self._post(full)
        yield self._post(
            lines(*(dotted(self._value(k), layer_view.in_force(k)) for k in keys), below, self.remark)
        )
        yield self._post(lines(*map(self._value, keys), below))
        changed = [key for key in keys if key in self.changed]
        if self.notice:
            yield self._post(lines(*map(self._value, changed)))
        if self.notice and len(changed) > 1:
            yield self._post(layer_view.words("settings.panel.changed", count=len(changed)))

    def _value(self, key: str) -> str:
        stated = markdown(self.layer_view.stated(key))
        return self.layer_view.words("settings.panel.saved", change=stated) if key in self.changed else stated

    def _post(self, body: str, sections: tuple[Section, ...] = (), footer: str = "") -> Post:
        name = self.layer_view.words(f"settings.page.{self.page.removesuffix(MORE)}")
        title = _title(self.layer_view, name)
        post = Post(title=title, body=body, sections=(*sections, *self.sections), footer=footer)
        return post.with_notice(self.notice)


def setting_post(layer_view: LayerView, setting: Setting) -> Post:
    words = layer_view.words
    meanings = (
        f"**{shown(setting, value, words)}**: {meaning}"
        for value in named_values(setting)
        if (meaning := about(setting, value, words))
    )
    now = words(
        "settings.panel.now",
        value=shown(setting, layer_view.value(setting.key), words),
        source=layer_view.source(setting.key),
    )
    parts = (explanation(setting, words), lines(*meanings), dotted(now, layer_view.in_force(setting.key)))
    return Post(title=_title(layer_view, label(setting, words)), body=paragraphs(*parts))


def saved_elsewhere(layer_view: LayerView, page: str, keys: Collection[str], preset: Preset | None) -> str:
    """A line for the changes that this page's own list cannot show."""
    words, elsewhere = layer_view.words, [key for key in keys if page_of(SETTINGS[key]) != page]
    if keys and preset and not preset.partial:
        change = words("presets.named", name=plain(preset_name(preset, words)))
    elif len(elsewhere) > 1:
        change = words("settings.panel.more_changed", count=len(elsewhere))
    elif elsewhere:
        change = markdown(layer_view.stated(elsewhere[0]))
    else:
        return ""
    return words("settings.panel.saved", change=change)


def not_saved(layer_view: LayerView, fault: BadValueError) -> str:
    setting, words, typed = fault.setting, layer_view.words, str(fault.given).strip()
    return words(
        "settings.panel.bad_value" if typed else "settings.panel.empty_value",
        label=label(setting, words),
        typed=plain(typed[:LONGEST_ECHO]),
        allowed=allowed(setting, words),
        value=shown(setting, layer_view.value(setting.key), words),
    )


def _unusual_below(layer_view: LayerView, page: str) -> str:
    """How many of the game's less common rules differ from the default, unless a preset's name covers them."""
    count = sum(layer_view.value(each.key) != each.default for each in layer_view.on_page(page + MORE))
    if not count or layer_view.preset_in_force(page):
        return ""
    return layer_view.words("settings.panel.also", count=count)


def _height(post: Post) -> int:
    sections = (lines(section.title, section.text) for section in post.sections)
    return phone_lines(lines(post.body, *sections, small(post.footer)))


def _title(layer_view: LayerView, subject: str) -> str:
    return dotted(subject, layer_view.words(f"settings.scope.{layer_view.layer.name.lower()}"))
