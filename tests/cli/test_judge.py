import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from inkling.cli.main import inkling


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        (["Is it a plane?", "airplane"], "correct"),
        (["--json", "toad", "frog"], '{"verdict":"close"}'),
        (["", "cat", "--json"], '{"verdict":"wrong"}'),
        (["pair", "pear"], "close"),
        (["pair", "pear", "--spoken"], "correct"),
    ],
)
def test_judge_prints_the_verdict(arguments, printed):
    result = CliRunner().invoke(inkling, ["judge", *arguments])
    assert (result.exit_code, result.output) == (0, printed + "\n")


def test_judge_answers_without_loading_the_robot():
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "inkling",
        "judge",
        "--json",
        "mice",
        "mouse",
    ]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert json.loads(result.stdout) == {"verdict": "correct"}
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert imported.isdisjoint({"torch", "gensim", "numpy"})
