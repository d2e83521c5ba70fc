"""The buttons, menus and forms of the settings panel."""

from collections.abc import Sequence

from discord import ButtonStyle, SelectOption, ui

from cogs.controls import Control, Field, Rows, button, form, menu
from cogs.panels.scope import Panel
from cogs.preset_options import preset_options
from core.games import GAMES
from core.settings.declaration import Layer, Setting, Value
from core.settings.layers import SETTINGS
from render.games import PRESENTATIONS
from render.text.layer_view import MORE, page_of
from render.text.presets import preset_name
from render.text.settings import about, allowed, explanation, label, named_values, shown

CLOCK_FORM = ("timers.turn", "timers.reminder", "timers.away", "timers.grace", "timers.time_outs")
RESET_RULES, MANAGE_SAVED = "-reset", "-saved"
"""The last options in the menu of presets."""
ROW_WIDTH = 5
MENU_LENGTH = 25
USUAL_TIMES = (0, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600)
USUAL_PAUSES = (0, 2, 3, 4, 6, 8, 10, 15, 20, 30)
USUAL_PERCENTAGES = (0, 10, 25, 50, 75, 100, 125, 150, 200)


def page_rows(panel: Panel, page: str) -> Rows:
    """A row has at most three short buttons, since a fourth would wrap on a phone and push the values out of view."""
    scope, words = panel.scope, panel.layer_view.words
    if page.endswith(MORE):
        game = page.removesuffix(MORE)
        back = button(words("settings.panel.back"), "panel", scope, game)
        if panel.objection:
            return [[back]]
        saved = [button(words("presets.saved.button"), "saved", scope, game)] if panel.admin else []
        return [_settings_menu(panel, page), [back, *saved]]
    tabs = [
        button(words(f"settings.page.{other}"), "panel", scope, other)
        for other in panel.layer_view.pages
        if other != page
    ]
    if panel.objection:
        return [tabs, _more_button(panel, page)]
    if page not in GAMES:
        changing = [*_form_button(panel, page), *_reset_button(panel, page)]
        return [tabs, _settings_menu(panel, page), changing, _last_row(panel, page)]
    return [
        tabs,
        _spans(panel, page),
        _presets_menu(panel, page),
        _partial_presets(panel, page) or _settings_menu(panel, page),
        [*_form_button(panel, page), *_more_button(panel, page)],
    ]


def setting_rows(panel: Panel, setting: Setting) -> Rows:
    scope, layer_view, words, key = panel.scope, panel.layer_view, panel.layer_view.words, setting.key
    values, present = _offered(setting), layer_view.value(key)
    choices: list[Control]
    if len(values) > ROW_WIDTH:
        options = (
            SelectOption(
                label=shown(setting, value, words),
                value=str(value),
                description=about(setting, value, words) or None,
            )
            for value in values[:MENU_LENGTH]
        )
        choices = [menu(words("settings.panel.choose"), options, "panel_set", scope, key)]
    else:
        choices = [
            button(
                shown(setting, value, words), "panel_set", scope, key, value, style=_chosen(value == present)
            )
            for value in values
        ]
    more = [button(words("settings.panel.back"), "panel", scope, page_of(setting))]
    if not values or len(values) > MENU_LENGTH or len(values) < len(setting.numbers or ()):
        more.append(button(words("settings.panel.type"), "panel_form", scope, key))
    if layer_view.sets(key):
        back_to = words("settings.panel.reset", value=shown(setting, layer_view.inherited(key), words))
        more.append(button(back_to, "panel_reset", scope, key))
    return [choices, more]


def typing_form(panel: Panel, subject: str) -> ui.Modal:
    """For a page's form, or for one setting by its key. Its id holds the values that it opened with."""
    layer_view, words = panel.layer_view, panel.layer_view.words
    settings = [SETTINGS[key] for key in form_keys(subject)]

    def field(setting: Setting) -> Field:
        value, hint = layer_view.value(setting.key), allowed(setting, words)
        unit = setting.unit
        if setting.numbers and unit != "sips":
            hint = words(f"settings.panel.counted_in.{unit}", allowed=hint)
        typed = str(value) if isinstance(value, int) else shown(setting, value, words)
        return Field(setting.key, label(setting, words), typed, hint[0].upper() + hint[1:])

    title = words(f"settings.form.{subject}.title") if _form_of(subject) else label(settings[0], words)
    values = (layer_view.value(setting.key) for setting in settings)
    return form(title, map(field, settings), "panel_typed", panel.scope, subject, *values)


def form_keys(subject: str) -> tuple[str, ...]:
    return _form_of(subject) or (subject,)


def _form_of(page: str) -> tuple[str, ...]:
    """The settings that can be typed in one go."""
    return PRESENTATIONS[page].form if page in GAMES else CLOCK_FORM if page == "clock" else ()


def _offered(setting: Setting) -> Sequence[Value]:
    numbers = setting.numbers or range(0)
    times = USUAL_PAUSES if setting.key == "timers.reveal" else USUAL_TIMES
    usual = USUAL_PERCENTAGES if setting.unit == "percent" else times
    picked = numbers if len(numbers) < MENU_LENGTH else [each for each in usual if each in numbers]
    return [*map(setting.read, named_values(setting)), *picked]


def _spans(panel: Panel, page: str) -> list[Control]:
    """This evening, or the next round only. Only a game's own rules can be set for one round."""
    if panel.view is None:
        return []
    return [
        button(
            panel.layer_view.words(f"settings.span.{layer.name.lower()}"),
            "panel_span",
            panel.scope.at(layer),
            page,
            style=_lit(layer is panel.scope.layer),
        )
        for layer in (Layer.TABLE, Layer.ROUND)
    ]


def _settings_menu(panel: Panel, page: str) -> list[Control]:
    """One level down it has the basic rules too, so that none has to be typed."""
    layer_view, words = panel.layer_view, panel.layer_view.words
    above = layer_view.on_page(page.removesuffix(MORE)) if page.endswith(MORE) else []
    options = [
        SelectOption(label=label(each, words), value=each.key, description=explanation(each, words))
        for each in (*layer_view.on_page(page), *above)
    ]
    return [menu(words("settings.panel.pick"), options, "panel_pick", panel.scope)] if options else []


def _presets_menu(panel: Panel, game: str) -> list[Control]:
    layer_view, words = panel.layer_view, panel.layer_view.words
    presets = (preset for preset in layer_view.presets(game) if not preset.partial)
    options = preset_options(presets, layer_view.preset_in_force(game), words)
    if layer_view.set_under(game):
        options.append(SelectOption(label=words("settings.panel.reset_rules"), value=RESET_RULES, emoji="↩️"))
    if panel.admin:
        options.append(SelectOption(label=words("presets.saved.option"), value=MANAGE_SAVED, emoji="⚙️"))
    return [menu(words("buttons.preset"), options, "panel_preset", panel.scope, game)] if options else []


def _partial_presets(panel: Panel, game: str) -> list[Control]:
    layer_view = panel.layer_view
    return [
        button(
            preset_name(preset, layer_view.words),
            "panel_preset",
            panel.scope,
            game,
            preset.key,
            style=_chosen(not layer_view.differences(preset.values)),
        )
        for preset in layer_view.presets(game)
        if preset.partial
    ]


def _form_button(panel: Panel, page: str) -> list[Control]:
    if not _form_of(page):
        return []
    return [button(panel.layer_view.words(f"settings.form.{page}.button"), "panel_form", panel.scope, page)]


def _more_button(panel: Panel, page: str) -> list[Control]:
    more = button(panel.layer_view.words("settings.panel.more"), "panel", panel.scope, page + MORE)
    return [more] if panel.layer_view.on_page(page + MORE) else []


def _reset_button(panel: Panel, page: str) -> list[Control]:
    layer_view = panel.layer_view
    reset = button(layer_view.words("settings.panel.reset_page"), "panel_reset", panel.scope, page)
    return [reset] if layer_view.set_under(page) else []


def _last_row(panel: Panel, page: str) -> list[Control]:
    words = panel.layer_view.words
    if panel.view is None and page == "general":
        return [
            button(words("settings.panel.data"), "data"),
            button(words("stats.roster.button"), "roster", 1),
        ]
    if panel.view and panel.hosting:
        whom = "host" if panel.view.table.settings_open else "all"
        return [button(words(f"settings.panel.open_to.{whom}"), "panel_open", panel.scope, page, whom)]
    return []


def _lit(here: bool) -> ButtonStyle:
    return ButtonStyle.primary if here else ButtonStyle.secondary


def _chosen(in_force: bool) -> ButtonStyle:
    return ButtonStyle.success if in_force else ButtonStyle.secondary
