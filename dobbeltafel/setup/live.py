"""Switching on the live table: a tunnel or an address, and for the Activity the client secret and Discord's SDK."""

import asyncio
from contextlib import suppress

from activity.sdk import find_sdk, install_sdk
from core.settings.declaration import BadValueError
from core.settings.layers import SETTINGS
from dobbeltafel.account.token import CLIENT_SECRET, find_secret, find_token, save_secret
from dobbeltafel.commands import CommandError, complain
from dobbeltafel.config import USUAL_FILE, Config
from dobbeltafel.runtime.tunnel import find_cloudflared, how_to_install
from dobbeltafel.setup.config_file import save_setting
from dobbeltafel.setup.terminal import ask, say
from render.words import Words

YES = ("y", "Y", "j", "J")


def offer_tunnel(config: Config, words: Words) -> None:
    """Unless the live table is on already. An empty answer means no."""
    if not config.settings.live.enabled:
        say(words("setup.tunnel.about"))
        if (ask(words("setup.tunnel.wanted")) or "").startswith(YES):
            _switch_on_tunnel(config, words)


def set_up_live_table(config: Config, words: Words, *, activity: bool) -> None:
    """The Activity needs an address that stays, so no tunnel is offered for it."""
    if not (token := find_token(config.file)):
        raise CommandError(words("terminal.run.no_token"))
    if not activity:
        say(words("setup.tunnel.about"))
    say(words("setup.live.intro", port=config.settings.live.listens_on))
    if not (url := _ask_address(words, activity=activity)):
        return _switch_on_tunnel(config, words)
    # The link works from here on, whatever becomes of the Activity.
    save_setting(config, "live.url", url, words)
    save_setting(config, "live.tunnel", False, words)
    if activity:
        say(words("setup.live.portal", target=f"{url.partition('//')[2]}/live"))
        _ask_secret(token, config, words)
        if not (find_sdk() or install_sdk()):
            raise CommandError(words("setup.live.no_sdk"))
        save_setting(config, "live.activity", True, words)
    return say(words("setup.live.done", file=(config.file or USUAL_FILE).absolute()))


def _switch_on_tunnel(config: Config, words: Words) -> None:
    """Only once cloudflared is there, since the bot would not start without it."""
    if not find_cloudflared():
        return say(f"{words('setup.tunnel.missing')} {how_to_install(words)}\n{words('setup.tunnel.then')}")
    save_setting(config, "live.tunnel", True, words)
    save_setting(config, "live.activity", False, words)
    return say(words("setup.live.done", file=(config.file or USUAL_FILE).absolute()))


def _answer(prompt: str, words: Words, *, hidden: bool = False) -> str:
    if (typed := ask(prompt, hidden=hidden)) is None:
        raise CommandError(words("setup.live.gave_up"))
    return typed


def _ask_address(words: Words, *, activity: bool) -> str:
    """Empty for a tunnel."""
    while True:
        typed = _answer(words("setup.live.address" if activity else "setup.live.address_or_tunnel"), words)
        if typed.strip("\"'“”").casefold() == "tunnel" and not activity:
            return ""
        with suppress(BadValueError):
            if (url := str(SETTINGS["live.url"].read(typed))).startswith("https://" if activity else "http"):
                return url
        complain(words("setup.live.not_https" if activity else "setup.live.not_an_address"))


def _ask_secret(token: str, config: Config, words: Words) -> None:
    from dobbeltafel.account.login import logged_in
    from dobbeltafel.doctor.live import is_right_secret

    async def accepted(secret: str) -> bool:
        async with logged_in(token, words) as client:
            return await is_right_secret(client, secret, words)

    saved = find_secret(CLIENT_SECRET, config.file) or ""
    while True:
        secret = _answer(words("setup.live.secret"), words, hidden=True) or saved
        if asyncio.run(accepted(secret)):
            break
        complain(words("doctor.secret_wrong"))
    save_secret(CLIENT_SECRET, secret, config.file)
