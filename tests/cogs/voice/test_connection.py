from tests.cogs.voice.channel import play_in_voice
from tests.cogs.voice.simulated_link import SimulatedSpeaker


async def test_an_error_in_playing_is_logged_and_the_next_sound_plays(server, monkeypatch, caplog):
    async def broken(speaker, packets):
        raise RuntimeError("No key")

    with monkeypatch.context() as patch:
        patch.setattr(SimulatedSpeaker, "play", broken)
        await play_in_voice(server, "perudo", server.ann, server.bo)
    (record,) = (record for record in caplog.records if record.name == "cogs.voice.connection")
    assert (record.levelname, str(record.exc_info[1])) == ("ERROR", "No key")
    server.faults.clear()

    await server.ann.bid(1, 2)
    assert len(server.voice_link.played) == 1
