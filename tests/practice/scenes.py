"""Tables in each phase of both games. It is Ann who holds the phone, and she is the host."""

from functools import partial

from core.commands.at_table.hosting import ChannelGone
from core.commands.settings import SetPreferences
from core.table.actor import Actor
from tests.dice import LoadedDice


async def clear(party):
    """An empty channel, and Ann's preferences as they were."""
    server = party.server
    if party.view:
        await party.dealer.submit(server.voice_channel, ChannelGone())
    ann = Actor(party.users["Ann"], "Ann")
    await party.dealer.submit_to_server(server.guild.id, SetPreferences(points=False, ping=False), ann)
    await party.moment()
    server.simulator.messages[server.voice_channel].clear()
    party.dice = LoadedDice()
    await party.phones["Ann"].back_to_the_chat()


async def lobby(party, game):
    await party.send("Ann", f"/{game}")
    await party.press("Bo", "join")


async def started(party, game, *, guest=False, opener="Ann", dice=""):
    await party.send("Ann", f"/{game}")
    if guest:
        await party.press("Ann", "more")
        form = await party.press("Ann", "add_guest")
        await party.member("Ann").submit(form.id, {"name": "Gus"})
        await party.pacing.settle()
        await party.pacing.wait(15)  # Until the confirmation has gone.
    await party.press("Bo", "join")
    await party.prepare_start(opener)
    party.dice.load(dice)
    await party.press("Ann", "start")


async def without_a_cup(party):
    """Ann plays from the public table, as she does after her app has reloaded."""
    member = party.member("Ann")
    for message in member.messages():
        member.dismiss(message.id)


async def perudo_opening(party):
    await started(party, "perudo")


async def perudo_turn(party, guest=False):
    await started(party, "perudo", guest=guest, opener="Bo", dice="6" * 10)
    await party.press("Bo", "bid", 3)


async def perudo_turn_at_the_table(party, guest=False):
    await perudo_turn(party, guest)
    await without_a_cup(party)


async def perudo_covered_cup(party):
    await perudo_turn(party, guest=True)
    await party.press("Ann", "dice")


async def perudo_uncovered_cup(party):
    await perudo_covered_cup(party)
    await party.press("Ann", "dice", party.player("Ann"))


async def perudo_reveal(party):
    """Ann loses a die, and so opens the next round."""
    await started(party, "perudo", dice="6" * 10)
    await party.press("Ann", "bid", 3)
    await party.press("Bo", "dudo")


async def perudo_last_reveal(party):
    await started(party, "perudo", dice="6" * 40)
    while True:
        await party.press("Ann", "bid", 3)
        await party.press("Bo", "dudo")
        if not party.view.on_turn:
            return
        await party.finish_pause()
        await party.moment()


async def perudo_finished(party):
    await perudo_last_reveal(party)
    await party.finish_pause()
    await party.moment()


async def aapje_opening(party, guest=False):
    await started(party, "aapje", guest=guest)
    party.dice.load("21")


async def aapje_turn(party, guest=False, dice="52"):
    await started(party, "aapje", guest=guest)
    party.dice.load(dice)
    await party.press("Ann", "throw")
    party.dice.load("64")


async def aapje_last_throw(party):
    """Ann's one throw ends the round, which she loses."""
    await started(party, "aapje", opener="Bo")
    party.dice.load("65 32")
    await party.press("Bo", "throw")
    await party.press("Bo", "stop")


async def aapje_reveal(party):
    await aapje_last_throw(party)
    await party.press("Ann", "throw")


async def menu(party, scene):
    await scene(party)
    await party.press("Ann", "more")


async def paused(party, scene):
    await menu(party, scene)
    await party.press("Ann", "pause")
    await party.pacing.wait(15)


SCENES = {
    "perudo-lobby": partial(lobby, game="perudo"),
    "perudo-opening": perudo_opening,
    "perudo-turn": perudo_turn,
    "perudo-turn-at-the-table": perudo_turn_at_the_table,
    "perudo-guest": partial(perudo_turn_at_the_table, guest=True),
    "perudo-guest-covered": perudo_covered_cup,
    "perudo-guest-uncovered": perudo_uncovered_cup,
    "perudo-reveal": perudo_reveal,
    "perudo-paused": partial(paused, scene=perudo_turn),
    "perudo-menu": partial(menu, scene=perudo_turn),
    "perudo-last-reveal": perudo_last_reveal,
    "perudo-finished": perudo_finished,
    "aapje-lobby": partial(lobby, game="aapje"),
    "aapje-opening": aapje_opening,
    "aapje-turn": aapje_turn,
    "aapje-guest": partial(aapje_turn, guest=True),
    "aapje-31": partial(aapje_turn, dice="31"),
    "aapje-last-throw": aapje_last_throw,
    "aapje-reveal": aapje_reveal,
    "aapje-paused": partial(paused, scene=aapje_turn),
    "aapje-menu": partial(menu, scene=aapje_turn),
}
