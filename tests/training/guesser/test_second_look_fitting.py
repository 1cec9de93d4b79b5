import numpy as np
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.nn.functional import normalize, one_hot

from inkling_model.sketch.strokes import length_of, size_of
from inkling_training.guesser.augment import retraced
from inkling_training.guesser.clumsy import clumsy
from inkling_training.guesser.second import fitting
from inkling_training.guesser.speed import scribble

TRAINED, WORDS = 20, 120


def test_the_weighing_learns_to_trust_the_quick_look_only_for_its_own_words():
    """A made-up world, in which the quick look is nearly always right about a word that it has."""
    torch.manual_seed(0)
    words = normalize(torch.randn(WORDS, 768))

    def seen(labels):
        return normalize(0.1 * words[labels] + normalize(torch.randn(len(labels), 768)))

    labels = torch.arange(400) % TRAINED
    quick = 9 * one_hot(labels) + torch.randn(400, TRAINED)
    trials = fitting.Trials(seen(labels), labels, quick, torch.ones(400, 2), torch.full([400], 0.3))
    pictures, priors = fitting.Pictures(seen(labels), labels), torch.zeros(WORDS)
    withheld = fitting.withheld_trials(pictures, trials, words=words, priors=priors)
    *arguments, answers, _ = withheld
    said, is_open = fitting.fit_weighing(withheld)(*arguments).argmax(1), answers == TRAINED
    assert (said == answers)[~is_open].float().mean() > 0.95
    assert (said >= TRAINED)[is_open].float().mean() > 0.8


@given(seed=st.integers(0, 999), strokes=st.integers(1, 9), dot=st.booleans())
def test_another_hand_draws_the_same_picture(seed, strokes, dot):
    rng = np.random.default_rng(seed)
    sketch = scribble(strokes, rng) + [np.full((1, 2), 250.0)] * dot
    assert np.isclose(length_of(retraced(sketch, rng)), length_of(sketch))
    childs = clumsy(sketch, rng)
    assert all(len(stroke) for stroke in childs) and 0.4 < size_of(childs) / size_of(sketch) < 2
