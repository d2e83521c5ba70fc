"""Which messages a table's channel should hold, and where. Every rule of placement is here, and none does I/O."""

from collections.abc import Iterator
from dataclasses import dataclass

from cogs.screen.contents import (
    CallMessage,
    Content,
    CupMessage,
    EndingMessage,
    ExpiredCup,
    OfferMessage,
    PingMessage,
    TableMessage,
)
from cogs.screen.facts import ChannelFacts, EndedRound, Key, Kind, LastTap, Notice, Presser, round_at, turn_at
from core.commands.offers import PersonalView
from core.table.actor import AIMING_SECONDS
from core.table.events import Reminded
from core.table.table import Phase
from core.table.view import TableView

# Messages of talk.
TABLE_OUT_OF_SIGHT = 6
DICE_OUT_OF_SIGHT = 3
WORTH_A_CHANNEL_REQUEST = 3
"""Moving the table costs up to two requests of Discord's global limit."""

# Seconds.
LAST_EDIT = 30
"""A token counts as expired this long before it is, which leaves time to take the dice out of a cup."""
WAIT_AFTER_DELETIONS = (0, 0, 5, 15, 30, 60, 120, 300)
OFFER_STAYS = 60
MENU_STAYS, TEXT_STAYS, TEXT_STAYS_OVER_A_REVEAL = 60, 6, 2
FOR_EACH_CHARACTER = 1 / 12


@dataclass(frozen=True, slots=True)
class Wanted:
    key: Key
    content: Content | None
    """None leaves it as it is."""
    below: int = 0
    """If it lies above the message with this id, it is posted again."""
    edition: object = None
    """A message of another edition is deleted, and not edited. None takes whichever is there."""
    urgent: bool = True


@dataclass(frozen=True, slots=True)
class Plan:
    messages: tuple[Wanted, ...]
    """From the top down. Any other message of this table is deleted."""
    holds_until: float | None
    """The first moment at which time alone may change it."""


def plan(view: TableView, facts: ChannelFacts, now: float) -> Plan:
    planner = _Planner(view, facts, now)
    messages = tuple(planner.messages())
    return Plan(messages, min(planner.moments, default=None))


def table_key(view: TableView) -> Key:
    return Key(Kind.TABLE, view.table.ended.number)


class _Planner:
    def __init__(self, view: TableView, facts: ChannelFacts, now: float) -> None:
        self.view, self.facts, self.now = view, facts, now
        self.moments: list[float] = []
        self.turn, self.on_turn = turn_at(view), view.on_turn.user if view.on_turn else None
        self.drinkers = {view.table.people[sips.player].user for sips in view.table.play.fresh_sips}
        self.news = tuple(text for text, _ in facts.announcements)

    def messages(self) -> Iterator[Wanted]:
        view, facts = self.view, self.facts
        yield from map(self.ending, facts.endings)
        if table_key(view) in facts.placed or not (view.revealing or self.backs_off()):
            content = TableMessage(view, self.news, self.table_is_guarded())
            yield Wanted(table_key(view), content, self.table_goes_below())
        for user in sorted(facts.pressers, key=lambda user: user != self.on_turn):
            if cup := self.cup(user, facts.pressers[user]):
                yield cup
        if facts.pinged_for and view.on_turn and not view.revealing:
            # An edit notifies nobody, so each ping is a new message.
            ping = PingMessage(view, view.on_turn, isinstance(facts.pinged_for, Reminded))
            yield Wanted(Key(Kind.PING), ping, edition=(self.turn, facts.pinged_for))
        elif self.awaits_the_invited():
            # A mention in the table itself would notify them without any text.
            yield Wanted(Key(Kind.PING), OfferMessage(view, facts.invited), edition=facts.invited)
        yield from (Wanted(Key(Kind.NOTICE, user), None) for user in facts.pressers if self.notice_of(user))

    def before(self, moment: float) -> bool:
        """The only way in which a rule reads the clock, so that the plan knows when it runs out."""
        if self.now < moment:
            self.moments.append(moment)
        return self.now < moment

    # The public messages

    def ending(self, ending: EndedRound) -> Wanted:
        """During its pause it is the last thing on every screen."""
        if ending.final:
            return Wanted(ending.key, None)
        ended = self.view.table.ended
        pause = ended.pause if ending.view.table.ended.number == ended.number else None
        below = max(ending.newest_message, self.facts.missed_at) if pause else 0
        if ending.pictures is None or (pause and self.before(pause.lifted_at)):
            return Wanted(ending.key, CallMessage(ending.view), below)
        return Wanted(ending.key, EndingMessage(ending.view, ending.pictures, pause is not None), below)

    def awaits_the_invited(self) -> bool:
        table, facts = self.view.table, self.facts
        waiting = table.phase is Phase.LOBBY and not all(map(table.seats_of, facts.invited))
        return waiting and not facts.stopping and self.before(facts.opened_at + OFFER_STAYS)

    def backs_off(self) -> bool:
        """Another bot may delete the table as fast as it is posted."""
        wait = WAIT_AFTER_DELETIONS[min(self.facts.deletions, len(WAIT_AFTER_DELETIONS)) - 1]
        return bool(self.facts.deletions) and self.before(self.facts.deleted_at + wait)

    def table_goes_below(self) -> int:
        facts, user = self.facts, self.on_turn
        talk = self.talk_below(table_key(self.view))
        ids = [facts.missed_at, *(self.position(ending.key) for ending in facts.endings)]
        ids += (self.panel_left_open(drinker) for drinker in self.drinkers if drinker)
        if len(talk) >= TABLE_OUT_OF_SIGHT and self.may_interrupt():
            ids += talk
        worth_it = len(talk) >= WORTH_A_CHANNEL_REQUEST or any(map(self.has_token, facts.token_until))
        if user and worth_it and not (self.is_dealt(user) and self.has_token(user)):  # They have no cup.
            ids += self.talk_before_this_turn(), self.panel_left_open(user)
        return max(ids)

    def table_is_guarded(self) -> bool:
        view = self.view
        return any(
            tap.on_table and (view.can_move(user) or (tap.new_layout and not view.on_turn))
            for user, presser in self.facts.pressers.items()
            if (tap := self.fresh_tap(presser))
        )

    def may_interrupt(self) -> bool:
        """A table that waits moves down only once it plays again."""
        return self.view.table.phase in (Phase.LOBBY, Phase.PLAYING) and self.view.table.clock.running

    # Cups

    def cup(self, user: int, presser: Presser) -> Wanted | None:
        view, key, tap = self.view, Key(Kind.CUP, user), self.fresh_tap(presser)
        if view.revealing:  # The caller's stays for a moment, since a second tap may be on its way.
            return Wanted(key, CallMessage(view, keeps_buttons=True)) if tap and tap.ended_round else None
        playing = view.on_turn and view.kind.secret_dice and view.playing_for(user)
        if not (playing and (presser.asked_for_cup or self.is_dealt(user))):
            return None
        placed, edition, urgent = self.facts.placed.get(key), round_at(view), user == self.on_turn
        can_edit = placed and not self.facts.stopping and self.before(placed.token_until - LAST_EDIT)
        can_post = self.has_token(user) and not (self.facts.stopping or self.is_reading(user))
        if not (can_edit or can_post):
            return placed and Wanted(key, ExpiredCup(view.table.id, presser.language), 0, edition, urgent)
        below = placed.position + 1 if placed and not can_edit else 0
        if can_post and user == self.on_turn:
            below = max(below, self.cup_on_turn_goes_below(key, user))
        refusal = presser.refusal_in_cup
        news = (*self.news, refusal.text) if refusal and self.is_true(refusal, presser) else self.news
        disabled = tap is not None and (tap.new_layout or view.can_move(user))
        content = CupMessage(view, presser.actor, presser.language, presser.choices, news, disabled)
        return Wanted(key, content, below, edition, urgent)

    def cup_on_turn_goes_below(self, key: Key, user: int) -> int:
        talk = self.talk_below(key)
        return max(
            self.position(table_key(self.view)),
            self.talk_before_this_turn(),
            self.panel_left_open(user),
            *(talk if len(talk) >= DICE_OUT_OF_SIGHT and self.may_interrupt() else ()),
        )

    def is_dealt(self, user: int) -> bool:
        """Whether their cup comes unasked. A shared phone gets none, nor does a player at the live table."""
        table, seats = self.view.table, self.view.table.seats_of(user)
        alone = len(seats) == 1 and not table.people[seats[0].player].asks_for_cup
        return self.view.kind.secret_dice and alone and user not in self.facts.at_live_table

    def has_token(self, user: int) -> bool:
        return self.before(self.facts.token_until.get(user, 0) - LAST_EDIT)

    def fresh_tap(self, presser: Presser) -> LastTap | None:
        """While a second tap may follow, the buttons that it would land on are disabled. That spares a refusal."""
        guards = self.view.settings.timers.reveal and not self.facts.stopping
        return (
            presser.tap if guards and presser.tap and self.before(presser.tap.at + AIMING_SECONDS) else None
        )

    # Private answers

    def notice_of(self, user: int) -> Notice | None:
        """Text stays until it has been read. A menu stays while others play, until its player is needed."""
        view, presser = self.view, self.facts.pressers[user]
        if not (notice := presser.notice) or Key(Kind.NOTICE, user) not in self.facts.placed:
            return None
        if notice.has_buttons:
            needed = user == self.on_turn or user in self.drinkers or round_at(view) != round_at(notice.view)
            holds, seconds = turn_at(notice.view) == self.turn or not needed, float(MENU_STAYS)
        else:
            holds, seconds = self.is_true(notice, presser), TEXT_STAYS + len(notice.text) * FOR_EACH_CHARACTER
            seconds = TEXT_STAYS_OVER_A_REVEAL if notice.view.revealing else seconds
        return notice if holds and self.before(notice.at + seconds) else None

    def is_true(self, notice: Notice, presser: Presser) -> bool:
        """Text is about its own turn, and a refusal holds only while the table would repeat it."""
        if turn_at(notice.view) != self.turn:
            return False
        if not notice.refused:
            return True
        if pause := self.view.table.ended.pause:
            self.before(pause.skippable_at)  # From then on, the table allows more.
        command, reason = notice.refused
        refusal = PersonalView(self.view, presser.actor, self.now).refusal(command)
        return refusal is not None and refusal.reason is reason

    def is_reading(self, user: int) -> bool:
        """Whether a new cup would cover a menu or a panel that they are using. It then comes afterwards."""
        presser, notice = self.facts.pressers[user], self.notice_of(user)
        menu = self.position(Key(Kind.NOTICE, user)) if notice and notice.has_buttons else 0
        panel = presser.panel.id if presser.panel and not self.panel_left_open(user) else 0
        return max(menu, panel) > max(self.position(table_key(self.view)), self.position(Key(Kind.CUP, user)))

    # Where messages lie

    def position(self, key: Key) -> int:
        placed = self.facts.placed.get(key)
        return placed.position if placed else 0

    def talk_below(self, key: Key) -> list[int]:
        position = self.position(key)
        return [message.id for message in self.facts.talk if message.id > position]

    def talk_before_this_turn(self) -> int:
        return max((message.id for message in self.facts.talk if message.turn != self.turn), default=0)

    def panel_left_open(self, user: int) -> int:
        """The id of their panel, unless they have just used it in this turn."""
        panel = self.facts.pressers[user].panel if user in self.facts.pressers else None
        in_use = panel and panel.turn == self.turn and self.before(panel.at + MENU_STAYS)
        return panel.id if panel and not in_use else 0
