from dataclasses import replace

import numpy as np
import pytest
from msgspec import to_builtins

from inkling_model.rounds.events import GuessRating, MatchRating, TuringRating
from inkling_model.rounds.sequences import GuessSequence
from inkling_training.analysis.accuracy import wilson
from inkling_training.analysis.findings import findings_of
from inkling_training.analysis.report import page


def test_the_figures_of_a_worked_example():
    found = findings_of(
        [
            GuessSequence("cat", (None, "egg", None, "cat"), "1"),
            GuessSequence("Cat", ("kite", "dog", "cloud", "dog"), "2"),
            GuessSequence("alarm clock", (None, None, None, "clock"), "3"),
            GuessSequence("couch", (None, None, "sofa", None, None, None, None, None), "4"),
            GuessSequence("dog", (None,), "5"),
        ]
    )
    assert (found.sequences, found.dropped, found.steps, found.no_guess_share) == (4, 1, 20, 0.3)
    assert list(found.final_accuracy.values())[:3] == [0.25, 0.5, 0.75]
    assert found.accuracy_by_progress == {25: 0, 50: 0.25, 75: 0.25, 100: 0.75}
    assert found.distinct_guesses == {"1": 2, "2": 1, "3": 1, "4+": 0}
    assert found.multi_guess_categories == {"cat": 2}
    assert to_builtins(found.first_guess) == {"median": 0.4375, "spread": 0.125}
    assert found.first_guesses_by_tenth == [0, 0, 1, 1, 1, 0, 0, 0, 0, 1]
    accuracies = {category.category: category.accuracy for category in found.categories}
    assert accuracies == {"alarm clock": 1, "cat": 0.5, "couch": 1}


@pytest.mark.parametrize(("right", "of"), [(81, 263), (0, 20), (29, 29)])
def test_an_interval_is_wilsons_formula(right, of):
    z, p = 1.959964, right / of
    centre, half = p + z**2 / (2 * of), z * np.sqrt(p * (1 - p) / of + z**2 / (4 * of**2))
    expected = np.array([centre - half, centre + half]) / (1 + z**2 / of)
    assert wilson([True] * right + [False] * (of - right)) == pytest.approx(expected, abs=1e-6)


def test_the_table_and_cohens_d_of_a_worked_example():
    words = [("cat", "cat"), ("egg", "cat"), ("egg", "cat"), ("cat", "egg"), ("sun", "sun")]
    people = [
        GuessSequence("sun" if human == "sun" else "cat", (human,), machine, [np.zeros((1, 2))])
        for human, machine in words
    ]
    comparison = findings_of(
        [*people, GuessSequence("cat", ("cat",), "no strokes")],
        robot=lambda shown: [replace(one, guesses=(one.sketch_id,)) for one in shown],
    ).human_vs_machine
    assert comparison.table == {"both": 2, "machine_only": 2, "human_only": 1, "neither": 0}
    cats = (3 / 4 - 1 / 2) / np.sqrt((3 / 16 + 1 / 4) / 2)
    assert [category.cohens_d for category in comparison.categories] == [pytest.approx(cats), None]
    assert (comparison.mean_cohens_d, comparison.cohens_d) == pytest.approx(
        (cats, 0.2 / np.sqrt(0.2))
    )


def rated(sketch, *ratings):
    return GuessSequence("fork", (None,), str(sketch), ratings=ratings)


def judged(sketch, *, human=(), robot=()):
    """Each judge's scores for the two versions. Every second judge's scale was reversed."""
    return rated(
        sketch,
        *(
            TuringRating(t=0, judge=str(judge), score=score, by=by, words=[], reversed=judge % 2)
            for by, scores in (("human", human), ("robot", robot))
            for judge, score in enumerate(scores)
        ),
    )


def test_the_turing_test_pairs_each_sketchs_modal_ratings():
    sketches = [
        judged(1, human=[5, 5, 1], robot=[1, 1, 4]),  # modes of 5 and 1
        judged(2, human=[4, 5], robot=[2, 2]),  # 4.5 and 2
        judged(3, human=[5]),
        judged(3, robot=[2]),  # in another round
        judged(4, human=[2], robot=[3]),
        judged(5, human=[3], robot=[3]),
        judged(6, human=[5]),
    ]
    test = findings_of(sketches).ratings.turing
    assert (test.ratings, test.judges, test.reversed_judges, test.pairs) == (17, 3, 1, 5)
    assert test.mean_difference == (4 + 2.5 + 3 - 1 + 0) / 5
    # Of the 16 ways to sign four ranks, 4 leave a sum of 1 or less on one side.
    expected = {"differing": 4, "statistic": 1, "p": 4 / 16, "people_ahead": True}
    assert to_builtins(test.wilcoxon) == expected


@pytest.mark.parametrize(
    ("sketches", "human", "robot", "verdict"),
    [
        (6, 5, 1, "The judges can tell the robot from people"),
        (6, 2, 4, "took the robot for the more human"),
        (5, 5, 1, "do not show"),
        (6, 3, 3, "there is none yet"),
    ],
)
def test_the_report_claims_only_what_the_ratings_show(sketches, human, robot, verdict):
    found = findings_of(judged(n, human=[human], robot=[robot]) for n in range(sketches))
    assert verdict in page(found, subject="the journal")


def test_a_match_rating_counts_for_the_criteria_that_accept_its_guess():
    scores = [("fork", 2), ("forks", 1), ("spoon", -2), ("spoon", -1), ("cloud", -2)]
    ratings = [MatchRating(t=0, judge="A", word=word, score=score) for word, score in scores]
    study = findings_of([rated(1, *ratings)]).ratings.matching
    means = {name: group.mean for name, group in study.first_accepted_by.items()}
    assert means == {"EM": 2, "SUB": 1, "HY": -1.5, "none": -2}
    assert [group.mean for group in study.accepted_by.values()] == [2, 1.5, 1.5, 0, 0, 0]


def test_a_best_guess_is_averaged_over_its_raters_first():
    def by(judge, score):
        return GuessRating(t=0, judge=judge, word="rake", score=score)

    found = findings_of([rated(1, by("A", 4), by("B", 4), by("C", 1)), rated(2, by("A", 1))])
    study = found.ratings.best_guess
    assert (study.mean, study.guesses, study.scores) == (2, 2, {1: 2, 2: 0, 3: 0, 4: 2})
    assert page(found, subject="the journal").count("No ratings yet") == 2
