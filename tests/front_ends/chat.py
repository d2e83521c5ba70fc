"""All that one viewer can read and give in the chat, taken from the messages as they would be sent."""

import re
from types import SimpleNamespace

from cogs.games import CONTROLS
from cogs.panels.page_controls import page_rows
from cogs.panels.scope import Panel, Scope
from cogs.screen.composer import Composer, CupChoices
from cogs.table.contents.buttons import answer_rows, command_in, components
from cogs.table.menu import menu_rows
from core.commands.at_table.guessing import MakeGuess
from core.commands.at_table.moves import Play
from core.commands.at_table.seating import SeatAll
from core.commands.presets import PickPreset
from core.commands.settings import ChangeTableSettings, OpenSettings
from core.perudo.bid import Bid
from core.settings.declaration import Layer
from render.table import controls
from render.table.guesses import guess_controls
from render.table.questions import question_for
from render.table.reader import Reader
from render.text.dice import DiceEmojis
from render.text.settings.layer_view import LayerView
from render.words import Words

DICE = DiceEmojis({f"d{face}": f"[{face}]" for face in range(1, 7)} | {"paco": "[Paco]"})
COMPOSER = Composer(SimpleNamespace(get_channel=lambda _: None), DICE, None, CONTROLS)


class Chat:
    def __init__(self, personal):
        self.personal, self.view, self.table = personal, personal.view, personal.table
        self.words = Words("en", self.view.counts_points)
        self.reader = Reader(self.view, self.words, personal)
        view = self.view
        self.public = COMPOSER.ending(view, (), pausing=True) if view.revealing else COMPOSER.table(view, "")
        has_cups = view.kind.secret_dice and view.on_turn and not view.revealing
        self.cups = {
            person.id: COMPOSER.cup(view, personal, CupChoices(person.id), self.words, "")
            for person in (view.playing_for(personal.actor.user) if has_cups else ())
        }

    def commands(self):
        rows = [*self.public.rows, *(row for cup in self.cups.values() for row in cup.rows)]
        return list(self._commands([*rows, *menu_rows(self.reader)]))

    def _commands(self, rows, *, answering=False):
        for control in (each for row in rows for each in row if not each.get("disabled")):
            verb, *arguments = control["custom_id"].removesuffix(":answer").split(":")[1:]
            for chosen in [[option["value"]] for option in control.get("options", ())] or [[]]:
                for command in self._pressed(verb, [*arguments, *chosen]):
                    question = not answering and question_for(command, self.personal, self.words)
                    if question:
                        yield from self._commands(
                            answer_rows(question, self.table.id, self.words)[:1], answering=True
                        )
                    else:
                        yield command

    def _pressed(self, verb, arguments):
        """A command, or those in the message that the press opens."""
        table, game = self.table, self.view.game
        match verb, arguments:
            case "player", [_, player]:
                yield from self._commands([components(controls.for_player(self.reader, player), table.id)])
            case "computers", _:
                yield from self._commands([components(controls.computer(self.reader), table.id)])
            case "jump", _:
                yield from (
                    Play(Bid(n, face), table.stamp) for face in range(1, 7) for n in game.counts_for(face)
                )
            case "guessing", _:
                yield from self._commands([components(guess_controls(self.reader), table.id)])
            case "guess", [_, stamp, believes]:
                yield MakeGuess(int(stamp), believes == "True")
            case "seat_all", _:
                yield SeatAll(())
            case "table_settings", _:
                for layer, page in (
                    (Layer.TABLE, table.kind),
                    (Layer.TABLE, "general"),
                    (Layer.ROUND, table.kind),
                ):
                    yield from self._commands(page_rows(self._panel(layer), page))
            case "panel_preset", [scope, kind, key]:
                yield PickPreset(kind, key, Scope.read(scope).layer)
            case "panel_pick" | "panel_form", [scope, *_]:
                yield ChangeTableSettings({}, Scope.read(scope).layer)
            case "panel_open", [*_, whom]:
                yield OpenSettings(whom == "all")
            case _:
                yield from filter(None, [command_in(verb, arguments[1:], table.kind)])

    def _panel(self, layer):
        refusal, hosting = (
            self.personal.refusal(ChangeTableSettings({}, layer)),
            self.personal.may(OpenSettings(True)),
        )
        layer_view = LayerView.of_table(self.view, layer, self.words)
        return Panel(Scope(layer, self.table.id), layer_view, self.view, hosting, refusal)


def read(markdown):
    """Its lines as a phone shows them, but for those with a countdown, which the live table has as a clock."""
    lines = (line for line in markdown.split("\n") if line and "<t:" not in line)
    return [re.sub(r"^(#+ |-# |> )*(👉 )?|\*\*|`|\\(?=.)", "", line) for line in lines]
