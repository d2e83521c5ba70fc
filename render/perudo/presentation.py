"""Perudo's text, pictures and sounds, gathered."""

from core.perudo.events import Reveal
from core.refusal import Reason
from render.game import Presentation, RecapPart
from render.perudo import illegal_bid, recap, rules, screen, sound, story, text
from render.perudo.reveal import draw_reveal

PERUDO = Presentation(
    in_play=screen.in_play,
    whose_turn=screen.whose_turn,
    summary=lambda texts: texts.words("perudo.summary"),
    teach=rules.teach,
    story=story.tell,
    story_end=story.dice_left,
    endings={Reveal: text.reveal},
    calls={Reveal: screen.call},
    pictures={Reveal: draw_reveal},
    cues=sound.cues,
    refusals={Reason.ILLEGAL_BID: illegal_bid.explain},
    recap=RecapPart(recap.winners, recap.put, recap.charted, recap.award_details),
)
