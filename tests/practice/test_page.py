import re

from playwright.async_api import expect

from tests.practice.browser import open_page
from tests.practice.showcase import showcase


async def test_the_page_shows_and_sends_what_discord_would():
    async with showcase() as (server, address), open_page(address, locale="nl-BE") as page:
        await page.sees("Schuif aan", page.page.locator("#welcome"))
        await page.click(page.page.get_by_role("button", name="English"))
        await page.send("/show")
        await shows_a_rich_message(page.messages.first)
        await uses_menus_and_a_form(page)
        await keeps_a_secret_for_its_owner(page)
        await completes_a_command(page)

        await page.press("Later")
        await page.sees("Unprompted")

        markup = '<img src=x onerror="alert(1)"> [click](javascript:alert(1))'
        await page.send(markup)
        await expect(page.messages.last.locator(".prose")).to_have_text(markup)

        await page.click(page.page.get_by_role("button", name="Channels and members"))
        await page.click(page.page.get_by_role("button", name="Cy leaves the voice channel"))
        assert [server.name_of(seat) for seat in server.seats if not server.in_voice(seat)] == ["Cy"]


async def shows_a_rich_message(message):
    await expect(message.locator("h3 .mention")).to_have_text("@Ann")
    await expect(message.locator(".prose strong")).to_have_text("bold *star*")
    await expect(message.locator(".prose em")).to_have_text("slanted")
    await expect(message.locator("small time")).to_have_text(re.compile(r"in \d+ years"))
    await expect(message.locator(".embed li")).to_have_text(["one", "two"])
    for picture in (
        message.locator("h3 .emoji"),
        message.locator(".button .emoji"),
        message.get_by_alt_text("A face"),
    ):
        await expect(picture).to_have_js_property("naturalWidth", 128)
    async with message.page.expect_download() as download:
        await message.get_by_role("link", name="record.json").click()
    assert (await (await download.value).path()).read_bytes() == b"{}"


async def uses_menus_and_a_form(page):
    await page.choose("Size", "Large")
    await page.sees("Size Large")
    await page.choose("Role", "100 man")
    await page.sees("Role @100 man")
    await page.press("Order")
    await page.choose("For whom", "Eva")
    await page.submit({"How many": "2"})
    await page.sees("2 tea for Eva")


async def keeps_a_secret_for_its_owner(page):
    await page.press(re.compile("Secret"))
    await page.sees("Only for Ann", page.private)
    await page.sit("Bo")
    await expect(page.private).to_have_count(0)
    await page.sit("Ann")
    await page.press("Dismiss message")
    await expect(page.private).to_have_count(0)


async def completes_a_command(page):
    await page.page.locator("#line").fill("/po")
    for option in ("/bar pour", "Iced Tea", "guest:", "Bo"):
        await page.click(page.page.get_by_role("option", name=option).first)
    await page.page.keyboard.press("Enter")
    await page.sees("1 small iced tea for Bo in en-US")
