"""Pictures for the cards of a child who cannot read yet."""

from functools import cache
from zipfile import ZipFile

import inkling_assets
from inkling.decks.deck import spelling_key

LIST = inkling_assets.FOLDER / "pictures.txt"  # a line is an emoji, then the words that it shows
ARCHIVE = inkling_assets.FOLDER / "pictures.zip"


def has_picture(word: str) -> bool:
    return spelling_key(word) in _emoji_by_word()


def picture_of(word: str) -> bytes | None:
    """A PNG of the thing, 136 by 128 pixels with a clear background, if there is one."""
    emoji = _emoji_by_word().get(spelling_key(word))
    if emoji is None:
        return None
    with ZipFile(ARCHIVE) as archive:
        return archive.read("-".join(f"{ord(character):x}" for character in emoji) + ".png")


@cache
def _emoji_by_word() -> dict[str, str]:
    lines = (line.split(" ", maxsplit=1) for line in LIST.read_text("utf-8").splitlines())
    return {spelling_key(word): emoji for emoji, words in lines for word in words.split(",")}
