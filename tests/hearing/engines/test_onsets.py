import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from inkling.hearing.engine import Word
from inkling.hearing.engines.onsets import at_onsets
from inkling.hearing.sound import RATE


@given(
    aligned=st.lists(st.integers(0, 100), min_size=1, max_size=6).map(sorted),
    levels=st.lists(st.sampled_from([0.0, 0.1, 1.0]), min_size=20, max_size=20),
)
def test_words_keep_their_order_and_stay_within_the_sound(aligned, levels):
    words = [Word(f"word{n}", began=at / 50, confidence=1.0) for n, at in enumerate(aligned)]
    moved = at_onsets(words, sound=np.repeat(np.float32(levels), RATE // 10))
    assert [word.text for word in moved] == [word.text for word in words]
    times = [0, *(word.began for word in moved), 2]
    assert times == sorted(times)
