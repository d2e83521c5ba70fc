from cogs.voice.presence import PresenceReporter


async def test_a_shard_that_connects_looks_only_at_its_own_servers(server, monkeypatch):
    await server.ann.slash("perudo")
    voice, checked = server.bot.get_cog("Voice"), []
    monkeypatch.setattr(PresenceReporter, "check", lambda _, channel: checked.append(channel))
    await voice.on_connection(1)
    assert checked == []
    await voice.on_connection(0)
    assert checked == [view.table.channel for view in server.bot.dealer.views()] != []
