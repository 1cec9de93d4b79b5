import pytest

from tests.journal.evenings import doodle, write_lines


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("export", "backup.ndjson"),
        ("robots share Original", "ours.safetensors"),
        ("draw cat --out", "cat.svg"),
        ("analyse --no-robot --report", "report.html"),
    ],
)
def test_a_file_that_exists_is_replaced_only_with_force(inkling, tmp_path, command, name):
    inkling("import", write_lines(tmp_path / "rounds.ndjson", doodle()))
    file = tmp_path / name
    file.write_bytes(b"years of drawings")
    status, out, err = inkling(*command.split(), file)
    assert (status, out, file.read_bytes()) == (1, "", b"years of drawings")
    assert f"{file} already exists" in err and "--force" in err
    assert inkling(*command.split(), file, "--force")[0] == 0
    assert len(file.read_bytes()) > 100
