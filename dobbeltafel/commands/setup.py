"""Make the bot's Discord account and save its token, step by step."""

import argparse

from dobbeltafel.account.certificates import ensure_root_certificates
from dobbeltafel.commands import config_of
from dobbeltafel.commands.options import add_language_option, language_for
from dobbeltafel.setup.live import offer_tunnel, set_up_live_table
from dobbeltafel.setup.terminal import say
from dobbeltafel.setup.token import set_up_token
from dobbeltafel.setup.unit import ask_unit
from render.words import Words, languages


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--live", action="store_true", help="set up the live table instead")
    parser.add_argument(
        "--activity", action="store_true", help="set up the live table as an Activity in Discord"
    )
    parser.add_argument(
        "--speech", action="store_true", help="install a natural voice for each language instead"
    )
    add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    config = config_of(args)
    words = Words(language_for(args, config))
    live = args.live or args.activity
    if args.language is None and not (live or args.speech):
        for other in languages():
            if other != words.language:
                say(Words(other)("setup.other_language", language=other))
    ensure_root_certificates()
    if args.speech:
        from dobbeltafel.setup.speech import set_up_speech

        set_up_speech(config, words)
    elif live:
        set_up_live_table(config, words, activity=args.activity)
    else:
        link = set_up_token(config, words)
        offer_tunnel(config, words)
        ask_unit(config, words)
        say(words("setup.next", link=link))
    return 0
