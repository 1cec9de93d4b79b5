"""How often a round is won by writing the word, or by scribbling when the deck is small.

Run it with `pytest -s packaging/benchmarks/fair_play.py`. It borrows the tests' handwriting.
"""

import numpy as np

from inkling.cli.loading import load_guesser
from inkling.decks.shelf import Shelf
from inkling_model.formats.drawings import Drawing
from inkling_model.guesser.replay import Replay
from inkling_model.guesser.speaking import Manner
from inkling_model.words.referee import judge
from inkling_training.guesser.speed import scribble
from tests.conftest import home  # noqa: F401
from tests.handwriting import handwritten
from tests.models.fixtures import second_look, second_look_folder  # noqa: F401

ROUNDS = 100
STROKE, WAIT = 400, 40_000  # ms for each stroke, and of guessing after the last
FAMILY_DECK = """our blue van, grandma's garden, the tree house, bedtime story, walking the dog,
    pancake day, the school run, ghost, rocket, spaghetti, snoring, tangled headphones, cat, pizza,
    roller coaster, dad's old boots"""


def guesses(guesser, sketch):
    sketch = [*sketch[:-1], np.vstack([sketch[-1], sketch[-1][-1]])]
    times = [STROKE * (n + np.linspace(0, 0.7, len(stroke))) for n, stroke in enumerate(sketch)]
    times[-1][-1] += WAIT
    return [word for _, word in Replay(guesser, Drawing(sketch, times)).guesses(Manner())]


def wins(said, card):
    return any(judge(word, card) == "correct" for word in said)


def test_writing_the_word(second_look, home):  # noqa: F811
    guesser, rng = load_guesser(None, device="auto", quick=False), np.random.default_rng(1)
    cards = sorted({word for deck in Shelf(home / "decks").decks() for word in deck.words()})
    dealt = map(str, rng.choice(cards, ROUNDS, replace=False))
    won = [card for card in dealt if wins(guesses(guesser, handwritten(card, rng)), card)]
    print(f"\nWriting won {len(won)} of {ROUNDS} rounds: {won}")


def test_scribbling(second_look, tmp_path):  # noqa: F811
    cards, rng = [card.strip() for card in FAMILY_DECK.split(",")], np.random.default_rng(1)
    (file := tmp_path / "deck.txt").write_text("\n".join(cards))
    guesser = load_guesser(None, device="auto", quick=False, deck=(file,))
    said = [guesses(guesser, scribble(int(rng.integers(1, 10)), rng)) for _ in range(ROUNDS)]
    share = np.mean([wins(words, card) for words in said for card in cards])
    print(f"\nScribbles won {share:.1%} of rounds, with {np.mean([*map(len, said)]):.1f} guesses")
