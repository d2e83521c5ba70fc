"""The language in which a command speaks."""

import argparse
import locale

from babel import default_locale

from core.settings.declaration import BadValueError
from core.settings.layers import SETTINGS
from dobbeltafel.config import Config
from render.text.reading import read_setting
from render.words import Words, language_of, languages


def add_language_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--language",
        type=_language,
        help=f"{' or '.join(languages())}; by default the config's, then this computer's",
    )


def language_for(args: argparse.Namespace, config: Config) -> str:
    language: str = args.language or config.settings.bot.language
    if language == "auto":
        # Windows sets no LANG, but there Python's own locale is the user's, such as `nl_NL` or `Dutch_Belgium`.
        own = default_locale("LC_MESSAGES") or locale.getlocale()[0] or ""
        return language_of(locale.normalize(own.partition("_")[0])[:2])
    return language


def _language(typed: str) -> str:
    try:
        return str(read_setting(SETTINGS["bot.language"], typed))
    except BadValueError:
        raise argparse.ArgumentTypeError(f"{typed!r} is not {Words().one_of(languages())}") from None
