import json
from html.parser import HTMLParser

import pytest

from inkling.journal.journal import REPORT_NAME, Journal
from inkling_model.rounds.events import GuessRating, MatchRating, TuringRating
from tests.journal.evenings import doodle, play_party, play_solo, write_lines
from tests.pictures import PICTURES, as_line
from tests.wordguess import published, write_svg


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.texts = [], set(), []
        self.feed(path.read_text("utf-8"))
        self.text = " ".join("".join(self.texts).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.texts.append(data)


@pytest.fixture
def analyse(inkling, tmp_path):
    """Gives the JSON and the report."""

    def run(*arguments):
        report = tmp_path / "report.html"
        status, output, errors = inkling(
            "analyse", *arguments, "--json", f"--report={report}", "--force"
        )
        assert status == 0, errors
        return json.loads(output), Page(report)

    return run


def test_wordguess_gives_its_known_figures_beside_the_papers(analyse, data):
    found, page = analyse(data / "wordguess")
    assert (found["sequences"], round(found["no_guess_share"], 4)) == (2483, 0.3332)
    assert (round(found["final_accuracy"]["EM"], 4), len(found["categories"])) == (0.6101, 160)
    assert found["human_vs_machine"] is None
    assert all(told in page.text for told in ("61.01%", "67.27%", "two of the three splits"))


def test_the_robot_meets_people_on_the_sequences_that_have_strokes(analyse, tmp_path):
    folder = tmp_path / "data"
    write_svg(folder / "sun" / "1.svg", PICTURES["sun"])
    write_svg(folder / "giraffe" / "2.svg", PICTURES["house"])
    sequences = [
        (1, "sun", ["sun"] * 9),
        (2, "giraffe", [None, None, "giraffe"]),
        (1, "sun", ["egg"] * 9),
        (3, "cat", ["cat"]),
    ]
    (folder / "guesses.json").write_text(published(*sequences))
    found, page = analyse(folder)
    table = {"both": 1, "machine_only": 1, "human_only": 1, "neither": 0}
    assert (found["sequences"], found["human_vs_machine"]["table"]) == (4, table)
    assert "People right" in page.text


def test_the_robot_meets_people_on_tracings_of_the_finished_pictures(analyse, tmp_path):
    sequences = [(1, "sun", [None, "egg"]), (2, "house", ["house"] * 20), (3, "cat", ["cat"])]
    (guesses := tmp_path / "guesses.json").write_text(published(*sequences))
    # The word of a tracing is never shown to the robot, and its strokes may be any number.
    lines = [
        json.loads(as_line(PICTURES[picture], word="giraffe")) | {"key_id": key}
        for key, picture in [("1", "sun"), (2, "house"), ("4", "star")]
    ]
    found, page = analyse(guesses, write_lines(tmp_path / "traced.ndjson", *lines))
    comparison = found["human_vs_machine"]
    assert (
        found["sequences"],
        found["dropped"],
        comparison["sequences"],
        comparison["traced"],
    ) == (3, 1, 2, 2)
    assert comparison["table"] == {"both": 1, "machine_only": 1, "human_only": 0, "neither": 0}
    assert comparison["human"]["final_accuracy"] == dict.fromkeys(found["final_accuracy"], 0.5)
    assert comparison["machine"]["final_accuracy"] == dict.fromkeys(found["final_accuracy"], 1)
    assert (
        comparison["human"]["accuracy_by_progress"]
        == comparison["machine"]["accuracy_by_progress"]
        == {}
    )
    assert "+ SYN 50.0% 9.5% to 90.5% 100.0%" in page.text
    assert "only a tracing" in page.text


def test_a_journal_and_its_export_give_the_same_findings(analyse, inkling, home, tmp_path):
    journal = Journal(home)
    _, (cat, *_) = play_party(journal)
    play_solo(journal)
    journal.add(cat, TuringRating(t=0, judge="Zoë", score=4, by="human", words=["", "cat"]))
    journal.add(cat, TuringRating(t=0, judge="Zoë", score=2, by="robot", words=["", "lion"]))
    journal.add(cat, MatchRating(t=0, judge="Zoë", score=2, word="cats"))
    journal.add(cat, GuessRating(t=0, judge="Zoë", score=1, word="lion"))
    journal.add(cat, GuessRating(t=0, judge="Zoë", score=3, word="lion"))
    found, page = analyse()
    assert (found["sequences"], found["dropped"], found["final_accuracy"]["EM"]) == (3, 1, 1 / 3)
    assert (found["ratings"]["turing"]["pairs"], found["ratings"]["best_guess"]["mean"]) == (1, 3)
    assert page.tags.count("svg") == 8
    assert "Zoë" not in page.text

    inkling("export", "--share", tmp_path / "rounds.ndjson")
    assert analyse(tmp_path / "rounds.ndjson")[0] == found


def test_an_empty_journal_has_no_figures_and_its_report_says_so(inkling, home):
    found = json.loads(inkling("analyse", "--json")[1])
    assert (found["sequences"], found["no_guess_share"]) == (0, None)
    assert {*found["final_accuracy"].values(), *found["ratings"].values()} == {None}
    assert not (home / REPORT_NAME).exists()

    assert str(home / REPORT_NAME) in inkling("analyse")[1]
    text = Page(home / REPORT_NAME).text
    assert (text.count("No guesses yet"), text.count("No ratings yet")) == (1, 3)


def test_players_words_stay_text_in_a_report_that_loads_nothing(analyse, tmp_path):
    cards = ["<script>alert(1)</script>", '"><img src=x>', "=1+1", "{{ 7 * 7 }}", "קוף", "🐈 & a/b"]
    guesses = [{"word": "<b>egg", "stroke": 1}, {"word": "</svg>", "stroke": 2}]
    lines = [doodle(card, guesses=guesses) for card in cards]
    _, page = analyse(write_lines(tmp_path / "cats &amp; dogs.ndjson", *lines))
    assert set(page.texts) >= {*cards, "cats &amp; dogs.ndjson"}
    assert not {"script", "img", "link"} & set(page.tags)
    assert not {"src", "href", "xlink:href"} & page.attributes


def test_the_summary_is_for_people_to_read(inkling, tmp_path):
    file = write_lines(tmp_path / "in.ndjson", doodle(guesses=[{"word": "Sun", "stroke": 2}]))
    status, output, _ = inkling("analyse", file, "--no-robot")
    assert (status, "robot in" in output) == (0, False)
    assert "Steps with no guess yet: 50.00% of 2." in output


def test_a_report_never_replaces_a_file_of_rounds(inkling, tmp_path):
    file = write_lines(tmp_path / "in.ndjson", doodle())
    status, _, errors = inkling("analyse", "--report", file)
    assert (status, errors.count("\n"), json.loads(file.read_text())) == (2, 1, doodle())


def test_guess_replay_and_import_take_svgs(inkling, tmp_path):
    sun = write_svg(tmp_path / "pictures" / "sun" / "12.svg", PICTURES["sun"])
    assert json.loads(inkling("guess", sun, "--json")[1])["steps"][8]["top"][0] == "sun"
    assert "sun (" in inkling("replay", sun)[1]
    assert json.loads(inkling("import", tmp_path / "pictures", "--json")[1])["added"] == 1
    inkling("export", tmp_path / "out.ndjson")
    exported = json.loads((tmp_path / "out.ndjson").read_text())
    assert (exported["word"], len(exported["drawing"])) == ("sun", 9)
