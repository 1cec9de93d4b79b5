import pytest

from inkling.game.setup import PartySetup, Player, Team
from inkling.settings import Settings, SettingsFile
from inkling_model.errors import InklingError


def test_names_are_remembered_exactly(tmp_path):
    party = PartySetup((Team("<b>&'\"", (Player("שלום 🐱", seconds=90),)),) * 2)
    SettingsFile(tmp_path / "settings.json").change(party=party)
    assert SettingsFile(tmp_path / "settings.json").current.party == party


@pytest.mark.parametrize("content", [b"{", b"", b"\xff\xfe", b'{"look": 3}'])
def test_damaged_settings_are_kept_and_the_game_starts_afresh(tmp_path, content):
    (tmp_path / "settings.json").write_bytes(content)
    settings = SettingsFile(tmp_path / "settings.json")
    assert settings.current == Settings()
    assert "damaged" in settings.trouble
    assert [path.read_bytes() for path in tmp_path.glob("*.json")] == [content]


def test_settings_from_a_newer_release_are_refused_untouched(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"version": 99, "look": 3}')
    with pytest.raises(InklingError, match="newer Inkling"):
        SettingsFile(path)
    assert path.read_text() == '{"version": 99, "look": 3}'
