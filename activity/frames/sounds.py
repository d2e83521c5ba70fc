"""The game's sounds for a page, where the bot does not play them in voice."""

from functools import cache

from activity.frames.frame import PageSound
from core.table.view import Update
from render.sound.cue import NORMAL_VOLUME, TAKES, Effect, Sound
from render.sound.renderer import SoundRenderer
from render.sound.table import heard_at_table

NEXT_ROUND = (Effect.SHAKE, Effect.PALIFICO)
FILES = {
    f"{effect}-{take}.mp3": Sound(effect, take) for effect in Effect for take in range(TAKES.get(effect, 1))
}


def sounds_of(update: Update) -> list[PageSound]:
    """During an ending's pause, no sound may tell the outcome before the page has shown it."""
    cues = () if update.view.table.muted else heard_at_table(update, None)
    sounds = [cue for cue in cues if isinstance(cue, Sound)]

    def when(place: int, sound: Sound) -> str:
        if not update.view.revealing or place == 0:
            return "now"
        return "after" if sound.effect in NEXT_ROUND else "verdict"

    return [
        PageSound(f"sounds/{sound.effect}-{sound.take}.mp3", sound.volume / NORMAL_VOLUME, when(place, sound))
        for place, sound in enumerate(sounds)
    ]


@cache
def sound_file(sound: Sound) -> bytes:
    """It blocks. MP3, because many iPhones cannot decode Opus."""
    from render.sound.opus import audio_file

    return audio_file([SoundRenderer().samples(sound)], "mp3", "libmp3lame")
