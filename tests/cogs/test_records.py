import json

from core.records.reading import read_record
from core.records.replay import final_state, replay


async def download(player):
    answer = await player.slash("table record")
    [file] = player.private.attachments
    assert file.filename in answer
    return (await file.read()).decode()


async def test_a_download_is_private_and_holds_only_dice_that_were_shown(server):
    ann, bo = server.ann, server.bo
    await server.play("perudo", ann, bo, dice="12345 23456")
    await ann.slash("bid", bid="9 6")
    assert json.loads(await download(ann))["dice"] == [None] * 10

    await bo.press("Dudo")
    posted = len(server.public)
    record = await download(server.cy)
    assert json.loads(record)["dice"] == [1, 2, 3, 4, 5, 2, 3, 4, 5, 6] + [None] * 9
    assert final_state(replay(read_record(record)))["dice"] == {"Ann": 4, "Bo": 5}
    assert len(server.public) == posted


async def test_the_last_game_outlives_its_table_and_a_restart(server):
    assert "No game has been played" in await server.ann.slash("table record")
    await server.play("aapje", server.ann, server.bo)
    server.dice.load("52")
    await server.ann.press("Throw")
    await server.ann.slash("table end")
    await server.restart()
    record = json.loads(await download(server.bo))
    assert (record["dice"], record["moves"]) == ([6, 6, 5, 4, 5, 2], [["Ann", "throw"]])


async def test_the_latest_record_is_the_last_game_although_the_clock_went_back_between_starts(server):
    await server.play("perudo", server.ann, server.bo)
    await server.ann.slash("table end")
    await server.restart(downtime=-3600)
    await server.play("aapje", server.ann, server.bo)
    await server.ann.slash("table end")
    await server.bo.slash("table record")
    assert json.loads(await server.bo.private.attachments[0].read())["game"] == "aapje"
