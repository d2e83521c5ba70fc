import asyncio

import pytest

from cogs.voice.connection import RECONNECTS_WITHIN
from core.commands.settings import ChangeServerSettings, SetPreferences
from core.table.actor import Actor
from core.table.pause import Audience
from render.sound import renderer
from render.sound.cue import Effect, Line, Sound
from tests.cogs.panels.playing import PICK
from tests.cogs.voice.channel import away, deny, end, enter, move, notices, play_in_voice
from tests.cogs.voice.simulated_link import SimulatedSpeaker
from tests.render.sound.ears import decode, likeness
from tests.render.sound.test_speech import needs_engine

speech = pytest.mark.parametrize("config_values", [{"table.sound": "speech"}])


@pytest.fixture
def by_name(monkeypatch):
    """Each clip is one packet, which says what it is."""
    monkeypatch.setattr(renderer.SoundRenderer, "ready", lambda self, cue: None)
    monkeypatch.setattr(renderer.SoundRenderer, "engine", lambda self, language: object())
    monkeypatch.setattr(
        renderer.SoundRenderer,
        "packets",
        lambda self, cue: (cue.text if isinstance(cue, Line) else cue.effect,),
    )


def heard(server):
    played, server.voice_link.played = server.voice_link.played, []
    return [name for (name,) in played]


async def set_sound(server, value):
    admin = Actor(server.ann.id, "Ann", admin=True)
    await server.bot.dealer.submit_to_server(
        server.guild.id, ChangeServerSettings({"table.sound": value}), admin
    )
    await server.settle()


@needs_engine
@speech
async def test_the_channel_hears_real_sounds_and_speech(server):
    await play_in_voice(server, "perudo", server.ann, server.bo)
    sounds = renderer.SoundRenderer()
    meant = [Sound(Effect.SHAKE, 1), Line("Ann opens.", "en")]
    for clip, cue in zip(server.voice_link.played, meant, strict=True):
        assert likeness(decode(clip), sounds.samples(cue)) > 0.9


@pytest.mark.parametrize("config_values", [{"perudo.dice": 1}])
async def test_a_game_is_played_to_its_winner_and_the_bot_leaves_with_the_table(by_name, server):
    await play_in_voice(server, "perudo", server.ann, server.bo, dice="2 3")
    await server.ann.bid(1, 2)
    await server.bo.press("Dudo")
    await server.wait(15)
    assert heard(server) == ["shake", "bid", "dudo", "lost_die", "winner"]
    assert server.voice_link.statuses[-1] == "🎲 Perudo · 🏆 Ann"
    assert server.voice_link.rooms == [server.voice.id]

    await end(server)
    assert server.voice_link.rooms == []
    assert server.bot.get_cog("Voice").servers == {}
    await server.wait(60)
    assert server.clock.pending == 0
    assert notices(server.channel) == []


@speech
async def test_speech_follows_the_tables_language_and_a_players_choice_of_points(by_name, server):
    await play_in_voice(server, "aapje", server.ann, server.bo, dice="11 44")
    await server.ann.press("Throw")
    await server.bot.dealer.submit_to_server(
        server.guild.id, SetPreferences(points=True), Actor(server.ann.id, "Ann")
    )
    admin = Actor(server.ann.id, "Ann", admin=True)
    await server.bot.dealer.submit_to_server(
        server.guild.id, ChangeServerSettings({"bot.language": "nl"}), admin
    )
    await server.settle()
    heard(server)
    await server.ann.press("Gooi")
    assert heard(server) == ["roll", "dubbel 4.", "double", "point", "Ann krijgt 4 punten."]


@speech
async def test_a_slow_player_is_called_again(by_name, server):
    await play_in_voice(server, "perudo", server.ann, server.bo)
    heard(server)
    await server.wait(45)
    assert heard(server) == ["reminder", "Your turn, Ann."]


@pytest.mark.parametrize(
    ("config_values", "penalty"), [({}, "sip"), ({"table.unit": "points"}, "point")], ids=["sips", "points"]
)
async def test_a_penalty_and_a_reminder_are_heard_without_speech(by_name, server, penalty):
    await play_in_voice(server, "aapje", server.ann, server.bo, dice="11 44")
    await server.ann.press("Throw")
    heard(server)
    await server.ann.press("Throw")
    await server.wait(45)
    assert heard(server) == ["roll", "double", penalty, "reminder"]


async def test_an_admin_sets_the_volume_and_the_next_sound_follows(server):
    ann, played = server.ann, server.voice_link.played
    await play_in_voice(server, "perudo", ann, server.bo)
    await ann.bid(1, 2)
    await ann.slash("settings")
    await ann.choose(PICK, "Volume")
    assert "Volume: **50%**" in await ann.choose("Choose a value…", "50%")
    await server.bo.bid(1, 3)
    normal, soft = (decode(clip).std() for clip in played[-2:])
    assert soft / normal == pytest.approx(0.5, abs=0.05)


@pytest.mark.parametrize("config_values", [{"table.volume": 0}])
async def test_at_volume_zero_nothing_is_played(server):
    await play_in_voice(server, "perudo", server.ann, server.bo)
    await server.ann.bid(1, 2)
    assert server.voice_link.played == []


@speech
async def test_moves_do_not_wait_for_sound_and_stale_lines_are_dropped(by_name, server, monkeypatch):
    await play_in_voice(server, "perudo", server.ann, server.bo)
    heard(server)
    play, gate = SimulatedSpeaker.play, asyncio.Event()

    async def stuck(speaker, packets):
        await play(speaker, packets)
        await server.env.external_wait(gate.wait(), reason="a sound that goes on and on")

    monkeypatch.setattr(SimulatedSpeaker, "play", stuck)
    for player, bid in ((server.ann, "2 twos"), (server.bo, "2 threes"), (server.ann, "2 fours")):
        await player.actor.click(server.table, label=bid)
    assert len(server.view.game.bids) == 3
    gate.set()
    await server.settle()
    assert heard(server) == ["bid", "bid", "2 fours.", "Bo."]


async def test_the_setting_takes_effect_at_once(by_name, server):
    await set_sound(server, "off")
    await play_in_voice(server, "perudo", server.ann, server.bo)
    assert server.voice_link.joins == 0
    await set_sound(server, "sounds")
    await server.ann.bid(1, 2)
    assert heard(server) == ["bid"]
    await set_sound(server, "off")
    assert server.voice_link.rooms == []


async def test_a_table_outside_voice_has_nothing_to_do_with_it(server):
    await server.play("perudo", server.ann, server.bo)
    assert (server.voice_link.joins, server.voice_link.statuses, notices(server.channel)) == (0, [], [])


async def test_the_bot_leaves_an_empty_channel_and_returns_with_the_players(by_name, server):
    await enter(server, server.guild.add_member(server.env.create_user("Jukebox", bot=True)))
    await play_in_voice(server, "perudo", server.ann, server.bo)
    await move(server, server.ann, None)
    assert server.voice_link.rooms == [server.voice.id]
    await move(server, server.bo, None)
    assert server.voice_link.rooms == []
    await enter(server, server.bo)
    assert server.voice_link.rooms == [server.voice.id]


async def test_the_bot_is_back_after_a_restart(by_name, server):
    await play_in_voice(server, "perudo", server.ann, server.bo)
    await server.restart()
    await server.ann.bid(1, 2)
    assert heard(server) == ["shake", "bid"]
    assert server.voice_link.rooms == [server.voice.id]


@pytest.mark.parametrize(("permission", "named"), [("connect", "Connect"), ("speak", "Speak")])
async def test_a_missing_permission_costs_the_sound_until_it_is_given(by_name, server, permission, named):
    await deny(server, permission)
    await play_in_voice(server, "perudo", server.ann, server.bo)
    await server.ann.bid(1, 2)
    [notice] = notices(server.channel)
    assert f"**{named}**" in notice
    assert server.voice.mention in notice
    assert server.voice_link.joins == 0

    await deny(server)
    await server.bo.bid(1, 3)
    assert heard(server) == ["bid"]


async def test_a_full_channel_costs_the_sound_until_there_is_room(by_name, server):
    server.voice = server.guild.create_voice_channel("Booth", user_limit=2)
    await deny(server, "move_members")
    await play_in_voice(server, "perudo", server.ann, server.bo)
    await server.ann.bid(1, 2)
    assert ["is full" in notice for notice in notices(server.channel)] == [True]
    await move(server, server.bo, None)
    assert server.voice_link.rooms == [server.voice.id]


@pytest.mark.parametrize("moved", [False, True])
async def test_a_bot_that_is_sent_out_says_so_once_and_stays_out(by_name, server, moved):
    await play_in_voice(server, "perudo", server.ann, server.bo)
    await enter(server, server.bot.user)
    await move(server, server.bot.user, server.guild.create_voice_channel("Cellar") if moved else None)
    heard(server)
    await server.ann.bid(1, 2)
    await server.wait(RECONNECTS_WITHIN)
    await server.bo.bid(1, 3)

    assert ["taken out" in notice for notice in notices(server.channel)] == [True]
    assert (heard(server), server.voice_link.rooms, server.voice_link.joins) == ([], [], 1)
    assert len(server.view.game.bids) == 2
    assert away(server) == []


async def test_a_muted_bot_says_so_and_leaves_the_sound_to_the_live_pages(by_name, server):
    await play_in_voice(server, "perudo", server.ann, server.bo)
    await enter(server, server.bot.user)
    for muted in (True, False):
        server.env.backend.set_voice_state(server.guild.id, server.bot.user.id, server.voice.id, mute=muted)
        await server.settle()
        assert server.bot.get_cog("Voice").sounds_for(server.view) != muted
        assert ["server-muted" in notice for notice in notices(server.channel)] == [True]


async def test_a_reconnect_is_no_kick(by_name, server):
    await play_in_voice(server, "perudo", server.ann, server.bo)
    for room in (server.voice, None, server.voice):
        await move(server, server.bot.user, room)
    await server.wait(RECONNECTS_WITHIN)
    await server.ann.bid(1, 2)
    assert heard(server) == ["shake", "bid"]
    assert notices(server.channel) == []


async def test_a_failed_connection_is_tried_again_only_with_the_next_game(by_name, server):
    server.voice_link.join_error = TimeoutError()
    await play_in_voice(server, "perudo", server.ann, server.bo)
    await server.ann.bid(1, 2)
    assert server.voice_link.joins == 2, "once for the lobby, once for the game"
    assert ["couldn't connect" in notice for notice in notices(server.channel)] == [True]


async def test_a_second_table_gets_the_sound_when_the_first_is_done(by_name, server):
    garden, terrace = server.guild.create_text_channel("garden"), server.guild.create_voice_channel("Terrace")
    await play_in_voice(server, "perudo", server.ann, server.bo)
    await move(server, server.cy, terrace)
    await server.cy.slash("aapje", garden)
    assert ["another table" in notice for notice in notices(garden)] == [True]
    assert server.voice_link.rooms == [server.voice.id]
    assert "🎲 Aapje · take a seat" in server.voice_link.statuses

    await end(server)
    assert server.voice_link.rooms == [terrace.id]


async def test_a_stage_has_no_sound(server):
    await move(server, server.ann, server.guild.create_stage_channel("Stage"))
    await server.ann.slash("perudo")
    assert ["stage" in notice for notice in notices(server.channel)] == [True]
    assert server.voice_link.statuses == []


@speech
async def test_without_an_engine_the_sounds_stay(server, monkeypatch):
    monkeypatch.setattr(renderer, "find_engine", lambda language, voices: None)
    await play_in_voice(server, "perudo", server.ann, server.bo)
    await server.ann.bid(1, 2)
    assert len(server.voice_link.played) == 2
    assert ["no speech" in notice for notice in notices(server.channel)] == [True]


async def test_a_deleted_voice_channel_leaves_the_game_playable(by_name, server):
    await play_in_voice(server, "perudo", server.ann, server.bo)
    server.env.backend.delete_channel(server.voice.id)
    await server.settle()
    await server.ann.bid(1, 2)
    assert server.voice_link.rooms == []
    assert len(server.view.game.bids) == 1


@pytest.mark.parametrize("config_values", [{"timers.reveal": 6}])
async def test_the_verdict_is_not_heard_before_the_live_table_has_shown_it(by_name, server):
    await play_in_voice(server, "perudo", server.ann, server.bo)
    server.bot.dealer.audiences.append(lambda table: Audience.ANIMATED)
    await server.ann.bid(1, 2)
    await server.wait(1)
    heard(server)
    await server.bo.press("Dudo", server.table)
    await server.wait(server.view.table.ended.pause.lifted_at - server.clock.now() - 0.05)
    assert heard(server) == ["dudo"]
    await server.wait(0.1)
    assert heard(server) == ["lost_die", "shake"]
