"""The settings panel: one page of settings at a time, for a server, an evening or one round."""

from collections.abc import Collection, Iterable

from core.games import GAMES
from core.settings.declaration import BadValueError, Setting
from core.settings.presets import Preset
from render.games import PRESENTATIONS
from render.post import Post, Section
from render.text.layer_view import MORE, LayerView
from render.text.markup import dotted, lines, paragraphs, plain
from render.text.notice import with_notice
from render.text.presets import changes_told
from render.text.settings import about, allowed, explanation, label, named_values, shown

LONGEST_ECHO = 30


def page_post(
    layer_view: LayerView, page: str, notice: str, remark: str, sections: Iterable[Section] = ()
) -> Post:
    words = layer_view.words
    listed = (
        dotted(layer_view.stated(each.key), f"*{layer_view.source(each.key)}*", layer_view.in_force(each.key))
        for each in layer_view.on_page(page)
    )
    extra = PRESENTATIONS[page].under_settings(layer_view) if page in GAMES else Post()
    post = Post(
        title=_title(layer_view, words(f"settings.page.{page.removesuffix(MORE)}")),
        body=paragraphs(lines(*listed, _unusual_below(layer_view, page)), remark),
        sections=(*extra.sections, *sections),
        footer=extra.footer,
    )
    return with_notice(post, notice)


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


def saved(layer_view: LayerView, keys: Collection[str], preset: Preset | None) -> str:
    told = changes_told(layer_view, keys, preset)
    return lines(*(layer_view.words("settings.panel.saved", change=change) for change in told))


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
    """The rules one level down must not come as a surprise, unless the name of a preset tells of them."""
    count = sum(layer_view.value(each.key) != each.default for each in layer_view.on_page(page + MORE))
    if not count or layer_view.preset_in_force(page):
        return ""
    return layer_view.words("settings.panel.also", count=count)


def _title(layer_view: LayerView, subject: str) -> str:
    return dotted(subject, layer_view.words(f"settings.scope.{layer_view.layer.name.lower()}"))
