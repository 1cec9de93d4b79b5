"""What a picture's title, file name or folder says that it shows."""

import re
from pathlib import Path

from inkling_model.formats.compressed import unpacked_name
from inkling_model.words.forms import normal_form
from inkling_model.words.lexicon import lexicon

# What programs, cameras and people call any picture, or a folder of them. Some are cards too.
STOCK_NAMES = """
    art artboard board camera canvas child class desktop document doodle download drawing family
    figure file folder frame home image kid layer note notebook page paint painting paper path
    phone photo photograph picture scan scanner school screen screenshot scribble sheet sketch
    sketchbook slide tablet test whiteboard
"""
_COPY = re.compile(r"^copy of |[\s_(-]+(another )?copy\)?(?=[\d\s_()-]*$)", re.IGNORECASE)
_NUMBER = re.compile(r"(^|[\s_(-]+|(?<=[^\W\d]{3}))[\d\s_()-]*\d\)?$")


def word_for(path: Path, title: str = "") -> tuple[str, bool]:
    """The word, and whether it is in doubt, as it is unless it is plainly a card.

    cat.svg, cat (2).svg, cat - Copy.png and cat/IMG_3848.jpg each show a cat.
    """
    name, folder = map(_bare, (unpacked_name(path).stem, path.absolute().parent.name))
    if _is_card(title):
        return title, False
    if _is_card(name):
        return name, False
    if _is_card(folder) and (not name or _is_stock(name) or name.lower() not in lexicon().words):
        # Under a made-up name, "cat/Rex.svg" may show Rex.
        return folder, bool(name) and not (_is_stock(name) or name.isupper())
    return name or folder or "picture", True


def _bare(name: str) -> str:
    name = _NUMBER.sub("", _COPY.sub("", name.encode(errors="replace").decode()))
    return " ".join(name.replace("_", " ").split())


def _is_card(text: str) -> bool:
    return normal_form(text) in lexicon().drawable and not _is_stock(text)


def _is_stock(text: str) -> bool:
    return normal_form(text) in map(normal_form, STOCK_NAMES.split())
