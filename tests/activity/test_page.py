"""The page in Chromium."""

import pytest
from playwright.async_api import expect

from activity.sdk import find_sdk
from core.commands.at_table.moves import Play
from core.commands.at_table.seating import AddGuest
from core.table.actor import Actor
from tests.activity.page import open_live
from tests.practice.browser import PATIENCE_MS, open_context

PLACES = """[...document.querySelectorAll("#tray, #rows button")].map((it) => it.getBoundingClientRect().toJSON())"""
SIZES = ((360, 640), (740, 360), (1280, 720), (320, 180))


async def at_table(evening, browser, name, **options):
    return open_live(browser, evening.client.origin, await evening.link(name), **options)


async def move(evening, place=0):
    if pause := evening.view.table.ended.pause:
        await evening.pacing.wait(pause.skippable_at - evening.pacing.clock.now() + 0.01)
    view = evening.view
    action = view.game.legal(view.on_turn.id)[place]
    await evening.dealer.submit(
        view.table.channel, Play(action, player=view.on_turn.id), Actor(view.on_turn.user, "x")
    )


async def test_every_face_has_arrived_before_the_first_throw(evening, browser):
    await evening.gather("aapje", "Ann", "Bo")
    async with await at_table(evening, browser, "Ann") as page:
        await page.sees("Bo", "#seats")
        await page.page.wait_for_load_state("networkidle")
        fetched = await page.frame.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
    assert {f"d{face}.png" for face in range(1, 7)} <= {name.rpartition("/")[2] for name in fetched}


@pytest.mark.parametrize(("game", "players"), [("perudo", 2), ("perudo", 12), ("aapje", 25)])
async def test_all_is_in_view_on_every_screen(evening, browser, game, players):
    await evening.gather(game, *list(evening.users)[:players])
    for number in range(players - len(evening.users)):
        await evening.dealer.submit(
            evening.view.table.channel, AddGuest(f"A long name {number}"), Actor(evening.users["Bo"], "Bo")
        )
    await evening.prepare_start()
    await evening.press("Ann", "start")
    async with await at_table(evening, browser, "Ann", reduced_motion="reduce") as page:
        await page.sees("You open")
        for stage in ("turn", "ending"):
            for width, height in SIZES:
                await page.page.set_viewport_size({"width": width, "height": height})
                await page.assert_all_in_view()
            while stage == "turn" and not (evening.view.revealing and evening.view.game.round > 1):
                await move(evening, -1 if game == "perudo" and evening.view.game.bids else 0)
            await page.frame.locator("body:is([data-stage=lifting], [data-stage=verdict])").wait_for()


async def test_a_double_tap_is_one_move_and_a_keyboard_plays_too(evening, browser):
    await evening.play("aapje", "Ann", "Bo", dice="65 4 31 43")
    async with await at_table(evening, browser, "Ann") as page:
        await page.control("throw").dblclick(delay=120)
        await page.sees("2 throws left")
        assert evening.view.game.hand.throws == 1
        await page.tap("hold-0")
        await page.sees("1 throw left")
        assert await page.dice() == ["6", "4"]
        await expect(page.control("throw")).to_be_enabled()
        await page.control("throw").press("Enter")
        await expect(page.frame.locator("#spoken")).to_contain_text("Your turn. You threw 31")
        await page.tap(page.frame.get_by_role("button", name="Point at Bo"))
        await page.sees("Bo drinks 1 sip")


async def test_a_shared_phone_keeps_its_cups_covered_and_names_stay_text(evening, browser):
    name = "<img src=x> **b** <:d1:>"
    await evening.gather("perudo", "Ann", "Bo")
    async with await at_table(evening, browser, "Ann") as page:
        await page.tap(page.frame.locator("#more"))
        await page.tap("guest")
        await page.frame.get_by_label("Your guest's name").fill(name)
        await page.page.keyboard.press("Enter")
        await page.sees(name, "#seats")
        await evening.moment()
        await evening.press("Ann", "opener", choose=evening.view.table.seats[2].player)
        evening.dice.load("22222 33333 44444")
        await page.tap("start")
        await page.sees(f"{name} 🛋️ opens the bidding", "#line")
        await page.sees("Who has the phone?")
        await page.tap(page.frame.locator("#tabs [aria-current=true]"))
        await page.sees(f"{name} 🛋️'s dice: hold to look")
        assert await page.dice() == []
        await page.control("lid").hover()
        await page.page.mouse.down()
        assert await page.dice() == ["4"] * 5
        await page.page.mouse.up()
        assert await page.dice() == []
        await page.tap("bid-6-more")
        await page.tap(page.frame.locator("#choices").get_by_role("button", name="11", exact=True))
        await page.sees("Ann must beat 11")
        assert await page.frame.locator("img[src=x]").count() == 0

        # It is Ann's turn now, and the phone is her guest's until somebody says otherwise.
        await expect(page.control("lid")).to_contain_text(name)
        await expect(page.control("exact")).to_have_text(f"Exact: {name}")
        await page.tap(f"tab-{evening.player('Ann')}")
        await expect(page.control("exact")).to_have_text("Exact: Ann")


async def test_a_vote_moves_no_control_and_the_deciding_one_asks_first(evening, browser):
    await evening.play("perudo", "Ann", "Bo", "Cy")
    async with await at_table(evening, browser, "Bo") as page:
        await page.sees("Ann opens")
        places = await page.frame.evaluate(PLACES)
        await evening.send("Cy", "/table end")
        await page.sees("1 of 2")
        assert await page.frame.evaluate(PLACES) == places
        await page.tap("vote_end")
        await page.sees("deciding vote. The table then closes for everyone.", "#question")
        await page.tap("back")
        assert evening.view.table.end_vote.voters == (evening.users["Cy"],)
        await page.tap("vote_end")
        await page.tap("yes")
        await page.sees("The table is closed")
        await page.sees("Thanks for playing")
        await expect(page.frame.locator(".cup:visible, #toast:visible, #more:visible")).to_have_count(0)


async def test_a_control_that_appears_or_moves_rests_and_says_so(evening, browser):
    await evening.gather("aapje", "Ann", "Bo", "Cy")
    async with await at_table(evening, browser, "Ann", prepare=lambda page: page.clock.install()) as page:
        await expect(page.control("shuffle")).to_be_enabled()
        await page.page.clock.pause_at(await page.page.evaluate("Date.now()") / 1000 + 2)
        await page.page.set_viewport_size({"width": 360, "height": 600})
        await expect(page.control("start")).to_be_disabled()
        await page.page.clock.run_for(490)
        await page.control("start").click(force=True)
        await page.sees("that tap did nothing", "#toast")
        await page.page.clock.run_for(10)
        assert evening.view.game is None
        await page.control("start").click(force=True)
        await page.sees("Round 1")


async def test_the_link_leaves_the_address_bar_and_serves_only_the_browser_that_used_it(evening, browser):
    await evening.gather("perudo", "Ann")
    link, origin = await evening.link("Ann"), evening.client.origin
    async with open_live(browser, origin, link) as first:
        await first.sees("who is in?")
        assert "#" not in first.page.url
        await first.page.goto("about:blank")
        await first.page.goto(link)
        await first.sees("who is in?")
    async with open_live(browser, origin, link, locale="nl") as other:
        await other.sees("al gebruikt", "#why")


@pytest.mark.sdk(optional=True)
async def test_the_practice_table_opens_it_with_one_tap_and_it_waits_for_a_table(evening, browser):
    async with open_context(browser, evening.client.origin, width=390, height=720) as context:
        await (practice := await context.new_page()).goto(evening.client.origin)
        async with context.expect_page() as opening:
            await practice.get_by_role("link", name="Open the live table").click()
        page = await opening.value
        live = page.frame_locator("iframe") if find_sdk() else page
        await expect(live.locator("#why")).to_contain_text("no table here yet", timeout=20_000)
        await evening.gather("aapje", "Ann")
        await expect(live.locator("#line")).to_contain_text("Aapje: who is in?", timeout=20_000)


async def test_a_refusal_leaves_nothing_behind_and_a_pick_gives_the_focus_back(evening, browser):
    await evening.gather("perudo", "Ann")
    async with await at_table(evening, browser, "Ann") as page:
        await page.tap("start")
        await page.sees("It takes two", "#toast")
        await evening.press("Bo", "join")
        await expect(page.frame.locator("#toast")).to_be_hidden(timeout=3000)

        await page.tap(page.frame.locator("#more"))
        await page.tap("settings")
        await page.tap(page.frame.get_by_text("The clock"))
        await page.control("timers.turn").fill("999")
        await page.page.keyboard.press("Enter")
        await page.sees("0 to 600", "#toast")
        await expect(page.control("timers.turn")).to_have_value("90")
        await page.tap("close")

        await evening.prepare_start()
        await page.tap("start")
        await page.tap("bid-4-more")
        await page.tap(page.frame.locator("#choices").get_by_role("button", name="5", exact=True))
        await page.sees("Bo must beat 5")
        await expect(page.control("bid-4-more")).to_be_focused()


@pytest.mark.parametrize(
    ("losers", "steps"),
    [(["Daan"], {"1": ["Ann", "Bo", "Cy"]}), (["Daan", "Daan", "Cy"], {"1": ["Ann", "Bo"], "3": ["Cy"]})],
)
async def test_players_who_tie_share_a_step_of_the_podium(evening, browser, losers, steps):
    await evening.play("aapje", "Ann", "Bo", "Cy", "Daan")
    for loser in losers:
        opener = evening.view.on_turn.name
        while not evening.view.revealing:
            name = evening.view.on_turn.name
            evening.dice.load("32" if name == loser else "65")
            await evening.press(name, "throw")
            if name == opener:
                await evening.press(name, "stop")
        await evening.finish_pause()
        await evening.moment()
    async with await at_table(evening, browser, "Ann", reduced_motion="reduce") as page:
        await page.sees("Round")
        await evening.send("Ann", "/table end")
        await expect(page.frame.locator(".podium .block b")).to_have_text(list(steps), timeout=PATIENCE_MS)
        for rank, names in steps.items():
            assert sorted(await page.frame.locator(f".place-{rank} bdi").all_inner_texts()) == names
