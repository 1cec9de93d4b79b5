"""Sketches from SVG files: TU-Berlin's, the gallery's own, and those of drawing programs."""

import re
from pathlib import Path

from inkling_model.errors import InklingError
from inkling_model.formats.compressed import read_whole, unpacked_name
from inkling_model.sketch.strokes import Sketch
from inkling_model.words.forms import normal_form
from inkling_model.words.lexicon import lexicon

MOST_MEGABYTES = 16


def is_svg(path: Path) -> bool:
    return unpacked_name(path).suffix.lower() in (".svg", ".svgz")


def read_svg(path: Path) -> tuple[Sketch, str]:
    """The strokes in the order they are painted, and the picture's title if it has one."""
    from inkling_model.formats.svg.document import parse
    from inkling_model.formats.svg.plain import plain
    from inkling_model.formats.svg.tracing import trace

    try:
        root = parse(read_whole(path, megabytes=MOST_MEGABYTES))
        return trace(plain(root)), " ".join(root.findtext("title", "").split())
    except ValueError as error:
        raise InklingError(f"{path}: {error}") from error


def word_for(path: Path, title: str) -> str:
    """What an SVG shows: cat.svg, cat (2).svg and cat/3848.svg each show a cat.

    Drawing programs make up titles such as "Layer 1", so a title counts only if it is a card.
    """
    if title and normal_form(title) in lexicon().drawable:
        return title
    name = re.sub(r"(^|[\s_(-]+)[\d\s_()-]*\d\)?$|^\d$", "", unpacked_name(path).stem)
    word = name.replace("_", " ").strip() or path.absolute().parent.name.replace("_", " ")
    return " ".join(word.encode(errors="replace").decode().split()) or path.stem
