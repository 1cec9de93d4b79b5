"""Sketches from SVG files: TU-Berlin's, the Journal's own, and those of drawing programs."""

from pathlib import Path

from inkling_model.errors import InklingError
from inkling_model.formats.compressed import read_whole, unpacked_name
from inkling_model.sketch.strokes import Sketch

MOST_MEGABYTES = 16


def is_svg(path: Path) -> bool:
    return unpacked_name(path).suffix.lower() in (".svg", ".svgz")


def read_svg(path: Path) -> tuple[Sketch, str]:
    """The strokes in the order they are painted, and the picture's title if it has one."""
    from inkling_model.formats.svg.document import parse
    from inkling_model.formats.svg.shapes_only import shapes_only
    from inkling_model.formats.svg.tracing import trace

    try:
        root = parse(read_whole(path, megabytes=MOST_MEGABYTES))
        return trace(shapes_only(root)), " ".join(root.findtext("title", "").split())
    except ValueError as error:
        raise InklingError(f"{path}: {error}") from error
