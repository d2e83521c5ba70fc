"""Both games through the real cogs, while any request may fail. For a long run:

python -m tests.cogs.screen.under_faults GAMES
"""

import asyncio
import logging
import random
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path
from unittest.mock import patch

from cogs.layout import mark_of
from cogs.screen import screen, slot
from tests.cogs.screen.unreliable import Unreliable
from tests.server import running_server, text_of

MOVES = re.compile("dt:(bid|dudo|exact|throw|stop|hold|point|start|next_round|dice|count|here):")
ROUNDS_OF_FAULTS, STEPS = 2, 25


async def play_under_faults(path, seed):
    chance, discord = random.Random(seed), Unreliable(seed)
    game, pause = ("perudo", "aapje")[seed % 2], (0, 6)[seed // 2 % 2]
    settings = {"timers.reveal": pause, "timers.idle": 0, "timers.time_outs": 0, "perudo.dice": 2}
    with patch.object(screen, "GUARD_SECONDS", 0):
        async with running_server(path, settings) as server:
            players = (server.ann, server.bo, server.cy)
            await server.play(game, *players)
            server.dice.load("".join(chance.choices("123456", k=2000)))
            for _ in range(ROUNDS_OF_FAULTS):
                with discord.between_bot_and_discord():
                    discord.rate = chance.choice((0.1, 0.3, 0.6))
                    for _ in range(STEPS):
                        await step(server, players, chance)
                await server.wait(slot.RETRY_FORBIDDEN + 20)
                check_channel(server)
                check_cups(server, players, discord.untold)
            return discord.struck + Counter(endings=server.view.table.page, requests=len(server.requests))


async def step(server, players, chance):
    on_turn = server.view.on_turn
    player = next((p for p in players if on_turn and p.id == on_turn.user), chance.choice(players))
    visible = server.channel.history(viewer=player.actor)[-4:]
    controls = [(m, c["custom_id"]) for m in visible for c in server.controls(m) if not c.get("disabled")]
    moves = [(message, control) for message, control in controls if MOVES.match(control)]
    calls = [move for move in moves if move[1].startswith(("dt:dudo", "dt:stop"))]
    if (roll := chance.random()) < 0.1:
        await server.daan.actor.send(server.channel, "talk")
    elif roll < 0.15:
        await player.actor.slash(server.channel, "table show")
    elif roll < 0.3 or not moves:
        await server.wait(chance.choice((3, 10, 50)))
    else:
        message, control = chance.choice(calls if calls and roll < 0.65 else moves)
        await player.actor.click(message, custom_id=control)
    await server.settle()


def check_channel(server):
    """One table, which is current, and above it each ending once."""
    view = server.view
    *endings, table = (message for message in server.public if message.flags.components_v2)
    assert [message.id for message in server.public if "⋯" in server.labels(message)] == [table.id]
    assert view.table.message == table.id
    assert not view.table.clock.unseen
    stamped = (
        c["custom_id"] for c in server.controls(table) if re.match("dt:(bid|throw|start)", c["custom_id"])
    )
    assert int(next(stamped).split(":")[3]) == view.table.stamp
    assert len(endings) == len({mark_of(message) for message in endings}) == view.table.page
    for ending in endings:
        assert "The cups go up" not in text_of(ending)
        assert re.search("🍺|🏆|💯|👑|There (is|are) ", text_of(ending)) or ending.attachments, text_of(
            ending
        )
        assert not any(c["custom_id"].startswith("dt:next_round") for c in server.controls(ending))
    assert sum(bool(message.raw_mentions) for message in server.public) <= 1


def check_cups(server, players, untold):
    view = server.view
    for player in players:
        [seat] = view.table.seats_of(player.id)
        dice = sorted(server.bot.dealer.peek(server.channel.id, seat.player, player.id).cup)
        cups = [text_of(cup) for cup in player.cups if cup.id not in untold]
        assert len(cups) <= 1, cups
        for row in re.findall("(?m)^# (.*)", "".join(cups)):
            assert f"Round {view.game.round} " in cups[0]
            assert [int(die) for die in re.findall(r"\d", row.replace("paco", "1"))] == dice


async def main(games):
    logging.getLogger("cogs").setLevel(logging.ERROR)
    total = Counter()
    for seed in range(games):
        with tempfile.TemporaryDirectory() as folder:
            print(f"Seed {seed}", end="\r", flush=True)
            total += await play_under_faults(Path(folder) / "bot.sqlite3", seed)
    print(f"{games} games: {dict(total)}")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1])))
