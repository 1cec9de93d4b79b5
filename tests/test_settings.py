import pytest

from inkling.game.setup import PartySetup, Player, Team
from inkling.settings import Settings, SettingsFile


def test_names_are_remembered_exactly(tmp_path):
    party = PartySetup((Team("<b>&'\"", (Player("שלום 🐱", seconds=90),)),) * 2)
    SettingsFile(tmp_path / "settings.json").change(party=party)
    assert SettingsFile(tmp_path / "settings.json").current.party == party


def test_settings_edited_in_notepad_are_read(tmp_path):
    path = tmp_path / "settings.json"
    path.write_bytes('{\r\n"look": "dark"\r\n}\r\n'.encode("utf-8-sig"))
    assert SettingsFile(path).current.look == "dark"


@pytest.mark.parametrize(
    "content", [b"{", b"", b"\xff\xfe", b'{"look": 3}', b'{"x":' + b"[" * 100_000], ids=range(5)
)
def test_damaged_settings_are_kept_and_the_game_starts_afresh(tmp_path, content):
    (tmp_path / "settings.json").write_bytes(content)
    settings = SettingsFile(tmp_path / "settings.json")
    assert settings.current == Settings()
    assert "damaged" in settings.trouble
    settings.change(look="dark")
    assert SettingsFile(tmp_path / "settings.json").current.look == "dark"
    assert [path.read_bytes() for path in tmp_path.glob("*.damaged-*")] == [content]


def test_settings_from_a_newer_release_are_left_untouched_and_changes_last_the_evening(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"version": 99, "look": 3}')
    settings = SettingsFile(path)
    settings.change(look="dark")
    assert "newer Inkling" in settings.trouble
    assert (settings.current.look, path.read_text()) == ("dark", '{"version": 99, "look": 3}')
