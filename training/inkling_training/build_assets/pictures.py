"""Copy the PNGs of the emoji that start the lines of a list out of NotoColorEmoji.ttf."""

from pathlib import Path
from zipfile import ZipFile, ZipInfo

import click
from fontTools.ttLib import TTFont

LIGATURE_LOOKUP = 4


@click.command(help=__doc__)
@click.argument("font_file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("emoji_list", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--out", required=True, type=click.Path(path_type=Path))
def main(font_file: Path, emoji_list: Path, out: Path) -> None:
    font = TTFont(font_file)
    glyph_of, joined, bitmaps = font.getBestCmap(), _ligatures(font), font["CBDT"].strikeData[0]
    with ZipFile(out, "w") as archive:
        for line in emoji_list.read_text("utf-8").splitlines():
            points = [ord(character) for character in line.split()[0]]
            glyphs = tuple(glyph_of[point] for point in points)
            glyph = glyphs[0] if len(glyphs) == 1 else joined[glyphs]
            # A bare ZipInfo has a fixed date, so the same list always gives the same archive.
            member = ZipInfo("-".join(f"{point:x}" for point in points) + ".png")
            archive.writestr(member, bitmaps[glyph].imageData)


def _ligatures(font: TTFont) -> dict[tuple[str, ...], str]:
    """Some emoji are several characters: a person and a rocket join into an astronaut."""
    return {
        (first, *ligature.Component): ligature.LigGlyph
        for lookup in font["GSUB"].table.LookupList.Lookup
        if lookup.LookupType == LIGATURE_LOOKUP
        for table in lookup.SubTable
        for first, ligatures in table.ligatures.items()
        for ligature in ligatures
    }


if __name__ == "__main__":
    main()
