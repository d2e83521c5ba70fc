"""What the cogs that show or erase players' figures have in common."""

from collections.abc import Sequence
from dataclasses import dataclass

from cogs.cog import Cog
from cogs.interactions.reply import Reply
from core.commands.privacy import Forget
from core.table.actor import Actor
from core.table.people import Person
from data.deletions.erasing import remove_traces
from render.pictures.picture import Portraits
from render.words import Words, language_of


@dataclass(frozen=True, slots=True)
class StatsContext:
    words: Words
    """In the server's language if it has chosen one, since the picture may be for all."""
    zone: str
    now: float


class StatsCog(Cog):
    async def context(self, reply: Reply) -> StatsContext:
        settings = (await self.dealer.layers(reply.guild)).settings
        chosen = settings.bot.language
        language = reply.words.language if chosen == "auto" else language_of(chosen)
        return StatsContext(
            Words(language, reply.words.points), settings.table.time_zone, self.dealer.clock.now()
        )

    async def portraits(self, reply: Reply, people: Sequence[Person]) -> Portraits:
        """Also of people who have not been at a table since the bot started."""
        avatars = self.display.avatars
        avatars.notice(reply.interaction.user)
        if guild := reply.interaction.guild:
            users = {person.member for person in people if person.member and not person.guest}
            await avatars.look_up(guild, users - {reply.user})
        return await avatars.portraits(people)

    async def forget_member(self, reply: Reply, member: Actor) -> None:
        """Their alias is stored for all to read, so it is in the server's language."""
        alias = (await self.context(reply)).words("privacy.anonymous")
        await self.dealer.submit_to_server(reply.guild, Forget(alias), member)
        await remove_traces(self.database)
