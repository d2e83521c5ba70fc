"""Components V2, private messages and waiting buttons, as Discord shows them."""

import asyncio

from playwright.async_api import expect

from dobbeltafel.practice import seat
from tests.practice.browser import open_page
from tests.practice.showcase import ShowcaseBot, showcase

LEFT_TO_SCROLL = "(node) => Math.round(node.scrollHeight - node.scrollTop - node.clientHeight)"


async def test_a_message_of_components_behaves_as_on_discord(monkeypatch):
    monkeypatch.setattr(seat, "SECONDS_TO_ANSWER", 60)
    bot = ShowcaseBot()
    async with showcase(bot) as (_, address), open_page(address, width=390, height=720) as page:
        assert 550 <= (await page.page.locator("#scroller").bounding_box())["height"] <= 560
        await keeps_room_for_a_picture(page)
        await shows_each_component(page.messages.last)
        await edits_and_deletes_a_private_message(page, bot)
        await lets_only_the_pressed_button_wait(page, bot)


async def keeps_room_for_a_picture(page):
    may_load = asyncio.Event()

    async def hold(route):
        await may_load.wait()
        await route.continue_()

    await page.page.route("**/files/*", hold)
    await page.send("/card")
    picture = page.messages.last.get_by_alt_text("A die")
    await expect(picture).to_have_js_property("naturalWidth", 0)
    before = await picture.bounding_box()
    may_load.set()
    await expect(picture).to_have_js_property("naturalWidth", 128)
    assert await picture.bounding_box() == before
    assert await page.page.locator("#scroller").evaluate(LEFT_TO_SCROLL) == 0


async def shows_each_component(message):
    container = message.locator(".container")
    assert "rgb(23, 105, 74)" in await container.evaluate("(node) => getComputedStyle(node).boxShadow")
    await expect(container.locator(".section h3")).to_have_text("Title")
    await expect(container.locator(".section").get_by_role("button", name="Beside")).to_be_disabled()
    await expect(container.get_by_role("separator")).to_have_count(1)
    await expect(message.locator("a[href^='/files/']")).to_have_count(1)  # No component refers to the other.


async def edits_and_deletes_a_private_message(page, bot):
    await page.press("Whisper")
    await page.sees("Psst", page.private)
    await bot.whisper.edit(content="Louder")
    await page.sees("Louder", page.private)
    await bot.whisper.delete()
    await expect(page.private).to_have_count(0)


async def lets_only_the_pressed_button_wait(page, bot):
    slow = page.button("Slow")
    await slow.dblclick()
    await page.button("Quick").click()
    await page.sees("Pressed: slow, quick.")
    await expect(slow).to_have_attribute("aria-busy", "true")  # Although its message was edited.
    await slow.click()
    await page.button("Quick").click()
    await page.sees("Pressed: slow, quick, quick.")
    bot.release.set()
    await expect(slow).not_to_have_attribute("aria-busy", "true")
    await page.press("Slow")
    await page.sees("Pressed: slow, quick, quick, slow.")
