"""Starts all that play needs, with or without Discord."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass

from activity.platform import Platform
from activity.server import LiveServer, open_live_table
from core.commands.facts import NotStoredError
from core.dealer.clock import Alarm, Clock
from core.dealer.dealer import Dealer
from core.dealer.presses import Presses
from core.dealer.tasks import BackgroundTasks
from core.dice import Roll, secure_roll
from core.opponents.driver import Opponents
from core.opponents.strategies.levels import levels
from data.backups.rotation import keep_backing_up
from data.book import read_page
from data.database import Database
from data.deletions.applying import apply_ledger
from data.front_ends.live_sessions import remove_expired
from data.history.games import read_game
from data.store import SqliteStore
from dobbeltafel.config import Config
from dobbeltafel.runtime.live_port import serve_live_table
from render.words import languages

HOUR = 3600


@dataclass(frozen=True, slots=True)
class Runtime:
    database: Database
    dealer: Dealer
    presses: Presses
    live: LiveServer | None
    """None unless the config switches it on."""
    _play: AsyncExitStack

    async def stop_play(self) -> None:
        """Stops the clocks, the computers and the live table. A front end can then finish what it was showing."""
        await self._play.aclose()


@asynccontextmanager
async def open_runtime(
    config: Config, platform: Platform, *, clock: Clock, roll: Roll = secure_roll, own_port: bool = True
) -> AsyncIterator[Runtime]:
    """The `platform` knows who the players are. Without its `own_port`, the caller serves the live table's `app`."""
    settings = config.settings
    async with AsyncExitStack() as storage, AsyncExitStack() as play:
        database = await Database.open(config.database)
        storage.push_async_callback(database.close)
        dealer = Dealer(SqliteStore(database), clock, config.values, roll, languages())
        storage.push_async_callback(dealer.close)
        await dealer.load()
        await apply_ledger(database, dealer)  # The file may be a backup that was put in place by hand.

        backups = BackgroundTasks()
        storage.push_async_callback(backups.finish)
        storage.callback(backups.run(keep_backing_up(config.database, settings.bot.backups)).cancel)

        opponents = Opponents(
            dealer, levels(read_page), lambda table: read_game(database, table.guild, table.play.game_id)
        )
        opponents.attach()
        play.callback(opponents.detach)

        presses, live = Presses(dealer), None
        await _delete_expired_sessions(database, clock)
        if settings.live.enabled:
            await play.enter_async_context(_deleting_sessions_hourly(database, clock))
            opening = serve_live_table if own_port else open_live_table
            live = await play.enter_async_context(opening(settings.live, database, presses, platform))

        await dealer.start_clocks(filter(platform.is_reachable, _guilds_in_play(dealer)))
        play.callback(lambda: dealer.stop_clocks(_guilds_in_play(dealer)))
        yield Runtime(database, dealer, presses, live, play)


async def _delete_expired_sessions(database: Database, clock: Clock) -> None:
    """Sessions name an account, so they are deleted when they have expired."""
    with suppress(NotStoredError):
        await remove_expired(database, clock.now())


@asynccontextmanager
async def _deleting_sessions_hourly(database: Database, clock: Clock) -> AsyncIterator[None]:
    tasks = BackgroundTasks()
    alarm: Alarm

    def ring() -> None:
        nonlocal alarm
        alarm = clock.call_later(HOUR, ring)
        tasks.run(_delete_expired_sessions(database, clock))

    alarm = clock.call_later(HOUR, ring)
    try:
        yield
    finally:
        alarm.cancel()
        await tasks.finish()


def _guilds_in_play(dealer: Dealer) -> set[int]:
    return {view.table.guild for view in dealer.views()}
