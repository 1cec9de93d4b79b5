"""Quick, Draw! as Kaggle has it: a CSV file with a drawing a row."""

import csv
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import msgspec

from inkling_model.formats.compressed import unpacked_name

TOP_LINES = 10  # the header is looked for in this many


def is_table(path: Path) -> bool:
    return unpacked_name(path).suffix.lower() in (".csv", ".tsv")


def json_lines(lines: Iterator[str], *, longest: int) -> Iterator[str]:
    """For each line, the one that Google's ndjson has, or a blank. Raises `ValueError`."""
    csv.field_size_limit(longest)
    for line in islice(lines, TOP_LINES):
        header = _header(line)
        yield "\n"
        if header:
            yield from (_as_json(row, *header) for row in lines)
            return
    raise ValueError("no column so far is headed `drawing`, as in Kaggle's Quick, Draw! files")


def has_header(lines: Iterator[str]) -> bool:
    return any(map(_header, islice(lines, TOP_LINES)))


def _header(line: str) -> tuple[list[str], str] | None:
    for separator in ",;\t":
        names = [name.strip(' "\r\n').lower() for name in line[:1000].split(separator)]
        if "drawing" in names and len(names) > 1:
            return names, separator
    return None


def _as_json(line: str, names: list[str], separator: str) -> str:
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error as error:
        raise ValueError(error) from error
    if not any(cells) or _header(line):  # joined files repeat the header
        return "\n"
    row = {name: cell.strip() for name, cell in zip(names, cells, strict=False) if name}
    strokes = row.get("drawing", "")
    if not (strokes.startswith("[") and strokes.endswith("]")) or any(cells[len(names) :]):
        raise ValueError("the `drawing` cell is not one whole list of strokes, in quotation marks")
    fields: dict[str, object] = {**row, "drawing": msgspec.Raw(strokes.encode())}
    if "recognized" in row:
        fields["recognized"] = row["recognized"].lower() == "true"
    return msgspec.json.encode(fields).decode()
