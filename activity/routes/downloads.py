"""What a page gets with its session, outside the socket: a visitor's data, and the recap of the table."""

import msgspec
from aiohttp import web

from activity import limits
from activity.panels.looking_back import story_of
from activity.panels.panel import Context
from activity.platform import Platform
from activity.routes.requests import body_of
from activity.services import Services
from core.dealer.rate_limit import RateLimit
from core.refusal import Refused
from core.stats.evening import Evening
from data.front_ends.live_sessions import Session
from data.front_ends.visitors import visitors_of
from data.stats.member_export import member_export
from render.charts.recap import draw_recap, players_shown
from render.painter.client import draw
from render.pictures.picture import Picture, Portrait
from render.text.names import labels_of
from render.text.stats.figures import masked
from render.words import Words


class _WithSession(msgspec.Struct):
    session: str


class DownloadRoutes:
    def __init__(self, services: Services, platform: Platform) -> None:
        self._services, self._platform = services, platform
        self._downloads, self._pictures = RateLimit(*limits.DOWNLOADS), RateLimit(*limits.PICTURES)
        self.routes = [web.post("/data", self._own_data), web.post("/recap", self._recap)]

    async def _own_data(self, request: web.Request) -> web.Response:
        session, database = await self._session_in(request, self._downloads), self._services.database
        if all(each.claimed for each in await visitors_of(database, session.guild, session.user)):
            raise web.HTTPUnauthorized
        async with database.snapshot() as connection:
            return web.json_response(body=await member_export(connection, session.guild, session.user))

    async def _recap(self, request: web.Request) -> web.Response:
        """Only for someone whose open page shows the table, since that page's rights are kept up to date."""
        session, watchers = await self._session_in(request, self._pictures), self._services.watchers
        viewer = next((each for each in watchers.at(session.channel) if each.session == session), None)
        view = (await Context.of(self._services, viewer)).shown if viewer else None
        if not (view and (story := await story_of(self._services, view))):
            raise web.HTTPNotFound
        words = Words(session.language, view.counts_points)
        try:
            picture = await watchers.once(session.channel, ("recap", words), lambda: self._draw(story, words))
        except Refused:
            raise web.HTTPServiceUnavailable from None
        return web.Response(body=picture.data, content_type="image/png")

    async def _draw(self, story: Evening, words: Words) -> Picture:
        people = [masked(story.people[player], words) for player in players_shown(story)]
        labels, portraits = labels_of(people), {}
        for person in people:
            avatar = (
                await self._platform.avatar(person.member) if person.member and not person.guest else None
            )
            portraits[person.id] = Portrait(labels[person.id], avatar, person.computer, person.points)
        return await draw(draw_recap, story, portraits, words)

    async def _session_in(self, request: web.Request, rate: RateLimit) -> Session:
        body = await body_of(request, _WithSession)
        if not (session := await self._services.sessions.find(body.session)):
            raise web.HTTPUnauthorized
        if not rate.allows(self._services.dealer.clock.now(), session.user):
            raise web.HTTPTooManyRequests
        return session
