import math

import pytest

from inkling_model.rounds.sequences import GuessSequence
from inkling_training.metrics import captions, ranking, text
from inkling_training.metrics.agreement import Answer, agreement
from inkling_training.metrics.sequence import SILENCE, in_window, sequence_score
from inkling_training.metrics.sets import overlap

CHOICES = [[SILENCE, "sun"], ["moon", SILENCE], ["moon", "ball"], ["cat", "dog"], ["dog", "cat"]]
SAID = [SILENCE, SILENCE, "a ball", "Cats", None]


@pytest.mark.parametrize(
    ("within", "guessing_part", "expected"),
    [(1, False, 2 / 4), (3, False, 1), (1, True, 1 / 2), (3, True, 1)],
)
def test_the_sequence_score_counts_silence_as_a_word(within, guessing_part, expected):
    assert sequence_score(CHOICES, SAID, within=within, guessing_part=guessing_part) == expected


@pytest.mark.parametrize(("window", "inside"), [(1, [4]), (3, [3, 4, 5]), (5, [2, 3, 4, 5, 6])])
def test_a_window_is_centred_on_the_first_guess(window, inside):
    assert [its for its in (None, *range(9)) if in_window(its, 4, window=window)] == inside


def test_ranking_metrics_on_a_worked_example():
    ranks = ranking.ranks_of(["cats", "cat", "lion", "okapi"], ["dog", "cat", "fox", "bat", "lion"])
    assert ranks == [2, 5, math.inf]
    assert [ranking.recall_at(k, ranks) for k in (1, 3, 5)] == [0, 1 / 3, 2 / 3]
    assert [ranking.success_at(k, ranks) for k in (1, 3)] == [False, True]
    assert ranking.r_precision(ranks) == 1 / 3
    assert ranking.median_rank([ranks, [1], [7, 9], [math.inf]]) == 4.5
    assert ranking.median_rank([[math.inf]]) is None


def test_set_metrics_on_a_worked_example():
    assert overlap(["cat", "dogs"], ["dog", "fox", "wolf"]) == (1 / 2, 1 / 3, 2 / 5, 1 / 4)
    assert overlap([], ["dog"]) == (0, 0, 0, 0)


def test_bleu_clips_repeats_and_charges_for_brevity():
    assert text.bleu([("dog dog", ["hot dog"]), ("a cat", ["dog", "cat"])]) == pytest.approx(2 / 3)
    assert text.bleu([("balloon", ["hot air balloon"])]) == pytest.approx(math.exp(1 - 3))


def test_rouge_is_recall_of_the_best_reference_in_any_script():
    assert text.rouge("air balloon", ["hot air balloon", "red balloon"]) == pytest.approx(2 / 3)
    assert text.rouge("кошка", ["кошка"]) == 1


@pytest.mark.parametrize(
    ("guess", "reference", "expected"),
    [
        ("cat", "cat", 0.5),
        ("swims", "swimming", 0.5),
        ("bike", "bicycle", 0.5),
        ("cat", "dog", 0),
        ("air balloon", "hot air balloon", (2 / 3) / (0.9 + 0.1 * 2 / 3) * (1 - 0.5 / 2**3)),
    ],
)
def test_meteor_aligns_by_stems_and_synonyms(guess, reference, expected):
    assert text.meteor(guess, [reference, "tree"]) == pytest.approx(expected)


def test_cider_gives_the_figure_of_the_coco_caption_package():
    sketches = [
        ("cat", ["cat", "black cat", "dog"]),
        ("hot air balloon", ["balloon", "hot air balloon"]),
        ("fire truck", ["truck", "bus", "red fire truck"]),
        ("dog", ["cat", "cat"]),
    ]
    assert captions.cider(sketches) == pytest.approx(1.8667109125680208)  # by pycocoevalcap 1.2


@pytest.mark.parametrize(
    ("guess", "references", "expected"),
    [
        ("sofa", ["couch"], 1),
        ("dog", ["big dog"], 2 / 3),  # (dog) of (dog), (dog, big)
        ("cream", ["ice cream"], 0),
        ("cat on a table", ["small cat under the table"], 4 / 7),  # 2 of 3, and 2 of 4
        ("cat", ["cats", "tiger", "lamp"], 1 / 2),
        ("", ["cat"], 0),
    ],
)
def test_spice_matches_objects_attributes_and_relations(guess, references, expected):
    assert captions.spice(guess, references) == pytest.approx(expected)


def test_steps_are_scored_by_person_and_the_finished_sketch_by_team():
    people = [
        GuessSequence("cat", (None, "fox", "cat"), sketch_id="1"),
        GuessSequence("cat", (None, None, "lion"), sketch_id="1"),
        GuessSequence("sun", ("sun",), sketch_id="2"),
    ]
    at_cat = Answer([[SILENCE], ["dog", "fox"], ["cat"]], ["cat", "dog", "lion", "bat", "fox"])
    figures = agreement([at_cat, at_cat, Answer([["moon"]], ["moon", "sun"])], people)
    expected = {
        "full@1": (2 / 3 + 1 / 3 + 0) / 3,
        "guessing@3": (1 + 0 + 0) / 3,
        "window@1": 2 / 3,
        "recall@3": (2 / 3 + 1) / 2,
        "success@1": 1 / 2,
        "median_rank": 1.5,
        "iou": (1 / 4 + 0) / 2,
        "bleu": 1 / 2,
    }
    assert {key: figures[key] for key in expected} == pytest.approx(expected)
