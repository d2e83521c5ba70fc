import discord
import pytest

from core.commands.settings import SetPreferences
from core.table.actor import Actor
from tests.cogs.panels.playing import badge, give_roles
from tests.cogs.playing import aapje_round, throw
from tests.server import text_of

HAND, ROLE = "Hand the title to…", "A role for the 100 man…"


async def manage(admin):
    await admin.slash("100man")
    return await admin.press("Manage…")


def wearers(server, role):
    members = server.env.backend.get_guild(server.guild.id).members
    return [
        p.name
        for p in (server.ann, server.bo, server.cy)
        if p.id in members and role.id in members[p.id].role_ids
    ]


async def place(server, *roles):
    """From the top down, under nothing else."""
    backend = server.env.backend
    for height, role in enumerate(reversed(roles), 50):
        backend.edit_role(server.guild.id, role.id, {"position": height})
    await server.settle()


@pytest.fixture
async def role(server):
    """A badge that both Ann and the bot may give out."""
    role, keepers = badge(server), badge(server, "Keepers", manage_guild=True, manage_roles=True)
    await place(server, server.bot.get_guild(server.guild.id).me.top_role, keepers, role)
    await give_roles(server, server.ann, keepers)
    return role


async def test_it_tells_who_reigns_since_when_for_how_many_sips_and_who_did_before(server):
    bo, cy = server.bo, server.cy
    assert "Nobody holds the title" in await bo.slash("100man")
    assert server.labels(bo.private) == ["Show everyone"]

    await server.play("aapje", bo, cy)
    await aapje_round(server, (bo, "11"), (cy, "55"))
    await server.wait(40)
    await aapje_round(server, (bo, "65"), (cy, "11"))
    crowned_at = round(server.clock.now())
    await throw(server, bo, "33")
    await server.restart()

    answer = await bo.slash("100man")
    assert f"Threw 1 and 1 on <t:{crowned_at}:f>" in answer
    assert all(
        said in answer for said in ("Cy is the 100 man.", "3 sips in this reign", "Bo (", "40 s, 5 sips)")
    )
    await bo.press("Show everyone")
    assert text_of(server.public[-1]) == answer
    assert [file.filename for file in server.public[-1].attachments] == ["100-man.png"]


async def test_a_hidden_holder_is_not_named(server):
    ann, bo = server.ann, server.bo
    await manage(ann)
    await ann.choose(HAND, bo.actor)
    await server.bot.dealer.submit_to_server(server.guild.id, SetPreferences(hidden=True), Actor(bo.id, "Bo"))
    assert "Anonymous is the 100 man" in await ann.slash("100man")


async def test_an_admin_hands_the_title_over_and_resets_it_and_the_table_hears(server):
    ann = server.ann
    await server.play("aapje", server.bo, server.cy)
    await manage(ann)
    assert "Only a person" in await ann.choose(
        HAND, server.guild.add_member(server.env.create_user("Robot", bot=True))
    )
    await ann.choose(HAND, server.add("daan_d", nick="*Daan*").actor)
    assert server.view.hundred_man.name == "*Daan*"
    assert r"**Ann** made **\*Daan\*** the 100 man" in server.shown
    assert r"ends the reign of **\*Daan\*** for good" in await ann.press("Reset the title")
    assert server.view.hundred_man.name == "*Daan*"
    await ann.press("Reset the title")
    assert server.view.hundred_man is None
    assert "**Ann** reset the title" in server.shown


async def test_rights_are_checked_at_each_press(server, role):
    ann = server.ann
    await manage(ann)
    await give_roles(server, ann)
    assert "Manage Server" in await ann.choose(HAND, ann.actor)
    assert "Manage Server" in await ann.choose(ROLE, role)
    state = await server.bot.dealer.server(server.guild.id)
    assert (state.hundred_man, state.title_role) == (None, None)


async def test_every_earlier_reign_can_be_paged_to_whatever_the_names(server):
    ann = server.ann
    await manage(ann)
    for number in range(9):
        await ann.choose(HAND, server.add(f"{number}{'_' * 31}").actor)
    pages = await ann.press("Back") + await ann.press("Older")
    assert [pages.replace("\\", "").count(f"{number}_") for number in range(8)] == [1] * 8
    assert "Older" not in server.labels(ann.private)


async def test_the_role_follows_the_title(server, role):
    ann, bo, cy = server.ann, server.bo, server.cy
    await server.play("aapje", bo, cy)
    await aapje_round(server, (bo, "11"), (cy, "65"))
    await manage(ann)
    assert f"The role {role.mention} follows the title." in await ann.choose(ROLE, role)
    assert wearers(server, role) == ["Bo"]
    await throw(server, cy, "11")
    assert wearers(server, role) == ["Cy"]

    server.guild.remove_member(cy.actor)
    await server.settle()
    await ann.choose(HAND, bo.actor)
    assert wearers(server, role) == ["Bo"]
    await ann.press("No role")
    assert wearers(server, role) == []


async def test_a_role_with_powers_or_out_of_reach_is_refused_with_the_reason(server, role):
    ann, me = server.ann, server.bot.get_guild(server.guild.id).me
    mods, insiders, lofty = (
        badge(server, "Mods", kick_members=True),
        badge(server, "Insiders"),
        badge(server, "Lofty"),
    )
    server.guild.create_text_channel(
        "secret", overwrites={insiders: discord.PermissionOverwrite(view_channel=True)}
    )
    keepers = server.guild.roles["Keepers"]
    await place(server, lofty, keepers, role, me.top_role, mods, insiders)
    await manage(ann)
    for chosen, reason in (
        (mods, "has permissions of its own"),
        (insiders, "has permissions of its own"),
        (lofty, "You cannot give out"),
        (role, "give my role Manage Roles and drag it above"),
        (me.top_role, "not a role that can be given out"),
    ):
        assert reason in await ann.choose(ROLE, server.guild.roles[chosen.name])
    await give_roles(server, ann, server.guild.roles["Admins"], lofty)
    await place(server, me.top_role, lofty, role)
    assert "You cannot give out" in await ann.choose(ROLE, role)
    assert (await server.bot.dealer.server(server.guild.id)).title_role is None


async def test_a_role_that_gained_powers_is_no_longer_given_and_the_table_hears_once(server, role):
    ann, bo, cy = server.ann, server.bo, server.cy
    await manage(ann)
    await ann.choose(ROLE, role)
    server.env.backend.edit_role(
        server.guild.id, role.id, {"permissions": discord.Permissions(ban_members=True).value}
    )
    await server.play("aapje", bo, cy)
    await throw(server, bo, "11")
    assert "has permissions of its own" in server.shown
    await bo.press("Stop", server.table)
    await server.wait(50)
    await throw(server, cy, "11")
    assert (server.view.hundred_man.name, wearers(server, role)) == ("Cy", [])
    assert "has permissions of its own" not in server.shown
    assert "has permissions of its own" in await manage(ann)


async def test_the_admin_is_warned_that_channels_hidden_from_the_bot_cannot_be_checked(server, role):
    await manage(server.ann)
    assert "cannot check" not in await server.ann.choose(ROLE, role)
    # Discord sends such a channel without the overwrite that lets the role in.
    hidden = {server.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    server.guild.create_text_channel("staff", overwrites=hidden)
    await server.settle()
    answer = await server.ann.choose(ROLE, role)
    assert "follows the title" in answer
    assert f"I cannot check whether {role.mention} opens them" in answer
