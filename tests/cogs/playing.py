"""Steps of play that the tests of many cogs share."""

import re

DRINKING = re.compile(r"\bsips?\b|drink|slok|drank|🍺", re.IGNORECASE)


async def add_guest(player, name):
    await player.press("⋯")
    await player.press("Add a guest")
    await player.submit(name=name)


async def throw(server, player, dice, label="Throw"):
    server.dice.load(dice)
    return await player.press(label, server.table)


async def aapje_round(server, *turns):
    """Each turn is a player and their dice. All throw once, so the opener stops after theirs."""
    (opener, dice), *others = turns
    await throw(server, opener, dice)
    await opener.press("Stop", server.table)
    for player, dice in others:
        await throw(server, player, dice)
