"""Play game records through the real rules, and tell what happened."""

import argparse
import json
import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from core.records.reading import MOST_BYTES, read_record
from core.records.record import InvalidRecordError, Record
from core.records.replay import ReplayStep, final_state, replay
from dobbeltafel.commands import NEEDS_A_PERSON, CommandError, complain, config_of
from dobbeltafel.commands.options import add_language_option, language_for
from dobbeltafel.config import Config
from dobbeltafel.process.logs import log_to_stderr
from dobbeltafel.reading.text_file import UnreadableError, read_text
from render.words import Words

INSTALL_SPEECH = "Install espeak-ng, or `python3 start.py install speech`"


@dataclass(frozen=True, slots=True)
class Replayed:
    path: Path
    record: Record
    steps: Sequence[ReplayStep]
    words: Words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help="as downloaded with /table record"
    )
    parser.add_argument(
        "--json", action="store_true", help="print only the last state, one line for each file"
    )
    parser.add_argument("--images", type=Path, metavar="DIR", help="also draw each reveal and result")
    parser.add_argument(
        "--audio", type=Path, metavar="FILE", help="also write the soundtrack: .ogg, .opus or .wav"
    )
    parser.add_argument(
        "--sound",
        type=str.casefold,
        choices=("sounds", "speech"),
        help="with --audio: only the sounds, or speech too; by default speech if it is installed",
    )
    add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    if args.sound and not args.audio:
        raise CommandError("--sound chooses what the soundtrack holds, so it needs --audio FILE.")
    # The config gives a language and voices, never a rule, so the last state does not depend on it.
    only_the_state = args.json and not (args.images or args.audio or args.config)
    config = Config() if only_the_state else config_of(args)
    if args.audio:
        _require_known_format(args.audio)
    log_to_stderr(logging.WARNING)

    games: list[Replayed] = []
    for path in args.files:
        try:
            record = read_record(read_text(path, MOST_BYTES))
            points = record.points or config.settings.table.unit == "points"
            games.append(Replayed(path, record, replay(record), Words(language_for(args, config), points)))
        except (UnreadableError, InvalidRecordError) as error:
            complain(f"{path}: {error}")
        else:
            _print(games[-1], as_json=args.json, first=len(games) == 1, named=len(args.files) > 1)

    try:
        if args.images:
            _write_pictures(games, args.images)
        if args.audio and games:
            _write_soundtrack(games, args.audio, args.sound, config.voices)
    except OSError as error:
        raise CommandError(
            f"{error.filename or args.audio or args.images}: cannot be written: {error.strerror}"
        ) from None
    return 0 if len(games) == len(args.files) else NEEDS_A_PERSON


def _print(game: Replayed, *, as_json: bool, first: bool, named: bool) -> None:
    if as_json:
        print(json.dumps(final_state(game.steps)), flush=True)
        return
    from render.replay.story import story

    if named:
        print("==" if first else "\n==", game.path, "==")
    print("\n".join(story(game.record, game.steps, game.words)), flush=True)


def _write_pictures(games: Sequence[Replayed], folder: Path) -> None:
    from render.replay.pictures import replay_pictures

    folder.mkdir(parents=True, exist_ok=True)
    for game, stem in zip(games, _distinct_stems(games), strict=True):
        for number, picture in enumerate(replay_pictures(game.record, game.steps, game.words), 1):
            (folder / f"{stem}-{number:03}-{picture.filename}").write_bytes(picture.data)


def _distinct_stems(games: Sequence[Replayed]) -> Iterator[str]:
    """Records of one name, from different folders, must not draw over each other."""
    stems = [game.path.stem for game in games]
    clash = len({stem.casefold() for stem in stems}) < len(stems)
    return (f"{number}-{stem}" if clash else stem for number, stem in enumerate(stems, 1))


def _require_known_format(audio: Path) -> None:
    from render.replay.soundtrack import audio_format

    try:
        audio_format(audio.suffix)
    except ValueError as error:
        raise CommandError(f"{audio}: {error}") from None


def _write_soundtrack(games: Sequence[Replayed], file: Path, sound: str | None, voices: Path | None) -> None:
    from render.replay.soundtrack import soundtrack
    from render.sound.renderer import SoundRenderer

    renderer = SoundRenderer(voices)
    words = Words(games[0].words.language, any(game.words.points for game in games))
    steps = ((step.events, step.view) for game in games for step in game.steps if not step.refusal)
    speech_missing = sound != "sounds" and renderer.engine(words.language) is None
    if speech_missing and sound == "speech":
        raise CommandError(f"--sound speech needs a speech engine. {INSTALL_SPEECH}, or use --sound sounds.")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(soundtrack(steps, words, file.suffix, renderer, speech=sound != "sounds"))
    if speech_missing:
        complain(f"{file} has sounds but no speech. {INSTALL_SPEECH}, to add it.")
