"""Perudo's cogs and buttons, gathered."""

from cogs.controls import button
from cogs.game import GameControls
from cogs.perudo import lobby, rows
from cogs.perudo.bidding import Bidding
from cogs.perudo.calls import Calls
from cogs.perudo.opponents import OpponentsCog

PERUDO = GameControls(
    cogs=(lobby.PerudoLobby, Calls, Bidding, OpponentsCog),
    in_play=rows.in_play,
    lobby=lobby.controls,
    afterwards=lambda texts: [button(texts.words("buttons.review"), "review", texts.table.game_id)],
)
