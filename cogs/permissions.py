"""What the bot needs to be allowed, and no more."""

import discord

from render.words import Words

TO_PLAY = ("view_channel", "send_messages", "embed_links", "attach_files")
IN_THREADS = "send_messages_in_threads"
IN_VOICE = ("connect", "speak", "set_voice_channel_status")


def invite_link(application_id: int) -> str:
    needed = discord.Permissions(**dict.fromkeys((*TO_PLAY, IN_THREADS, *IN_VOICE), True))
    return discord.utils.oauth_url(
        application_id, permissions=needed, scopes=("bot", "applications.commands")
    )


def lacking(channel: object) -> list[str]:
    """The permissions that the bot lacks in this channel, as far as the gateway has told us."""
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or channel.guild.me is None:
        return []
    needed = list(TO_PLAY)
    if isinstance(channel, discord.Thread):
        if channel.parent is None:
            return []
        needed[needed.index("send_messages")] = IN_THREADS
    elif isinstance(channel, discord.VoiceChannel):
        needed += IN_VOICE
    granted = channel.permissions_for(channel.guild.me)
    return [name for name in needed if not getattr(granted, name)]


def lacking_to_play(channel: object) -> list[str]:
    return [name for name in lacking(channel) if name not in IN_VOICE]


def explain(missing: list[str], words: Words) -> str:
    costs = (
        f"- **{words(f'permissions.{name}.name')}**: {words(f'permissions.{name}.cost')}" for name in missing
    )
    return "\n".join((words("permissions.missing", count=len(missing)), *costs))
