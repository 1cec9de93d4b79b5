import codecs
import json

import pytest

from inkling_assets import FOLDER
from inkling_model.words.profanity import is_profane

# In ROT13, so that nobody has to read them.
RUDE = codecs.decode(
    "shpx|SHPXVAT|jung gur shpx|fuvggl|ovgpurf|nffubyr|cravf|cbea|avttre|fcvp|snttbg|oybj wbo|"
    "s***|fu*g|fu1g|$uvg|shhhhpx|s h p x|s.h.p.x|shpxsnpr|qnza|cvffrq|gvgf|frk gbl|ovgpu'f|fuvg!|"
    "anxrq|anxrq ynql|anxrq tenaqcn|ovt oernfgf|pbpx evat|lbh qvpx|tb gb uryy|fuvg oveq|ahqr cubgb",
    "rot13",
).split("|")
INNOCENT = """
    cockatoo, peacock, Scunthorpe, cockroach, cocktail, shuttlecock, assassin, grass, bass,
    Sussex, Dickens, Moby Dick, pussy willow, blue tit, sperm whale, titmouse, shiitake, butter,
    cucumber, analyst, therapist, grape, raccoon, spices, screw, hoe, knob, pot, cowgirl, balls,
    *laughs*, 2*3, 455, R2D2, hello, shell, Arsenal, cockapoo, jelly donut, 猫, 🐱, spiced, pistol,
    naked eye, breast pocket, cock-a-doodle-doo, a naked flame, robin red breast, tit for tat,
    Dick Whittington, paint stripper, chink in the armour, spick and span, shag carpet, breastplate
"""


@pytest.mark.parametrize("index", range(len(RUDE)))
def test_swearing_slurs_and_adult_words_are_caught_even_in_disguise(index):
    assert is_profane(RUDE[index])


def test_innocent_words_raise_no_alarm():
    assert [word for word in [*INNOCENT.split(","), "", "a" * 100_000] if is_profane(word)] == []


def test_no_shipped_card_or_robot_word_is_profane():
    words = (FOLDER / "nouns.txt").read_text("utf-8").splitlines()
    for deck in (FOLDER / "decks").glob("*.json"):
        words += json.loads(deck.read_text("utf-8"))["cards"]
    assert [word for word in set(words) if is_profane(word)] == []
