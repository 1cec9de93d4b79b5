"""Reads the WordNet 3.0 database files, as `wndb(5)` describes them."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSE_KEY_PARTS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}


@dataclass(frozen=True, eq=False)
class Synset:
    part: str  # of speech
    offset: int
    topic: int  # the lexicographer's file: 5 is animals, 6 artifacts (`lexnames(5)`)
    lemmas: tuple[str, ...]
    pointers: tuple[tuple[str, str, int], ...]  # symbol, part, offset
    definition: str

    @property
    def id(self) -> str:
        return f"{self.part}{self.offset}"


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[tuple[str, int], Synset] = {}
        # By part of speech and lemma in lower case; commonest sense first.
        self.senses: dict[str, dict[str, list[Synset]]] = {part: {} for part in PARTS}
        for part, name in PARTS.items():
            for line in _records(folder / f"data.{name}"):
                synset = _synset(line, part=part)
                self.synsets[part, synset.offset] = synset
            for fields in map(str.split, _records(folder / f"index.{name}")):
                offsets = fields[-int(fields[2]) :]
                senses = [self.synsets[part, int(offset)] for offset in offsets]
                self.senses[part][_spaced(fields[0])] = senses

        # How often each sense of a lemma is tagged in SemCor, by the sense's rank from 0.
        self.uses: dict[tuple[str, str], dict[int, int]] = defaultdict(dict)
        for key, rank, count in map(str.split, _records(folder / "cntlist.rev")):
            lemma, code = key.split("%")
            self.uses[SENSE_KEY_PARTS[code[0]], _spaced(lemma)][int(rank) - 1] = int(count)

        self.inflections = {
            part: [line.split() for line in _records(folder / f"{PARTS[part]}.exc")]
            for part in "nv"
        }

    def linked(self, synset: Synset, *symbols: str) -> list[Synset]:
        """Follow pointers: @ to a wider class, ~ to a narrower one, ;u to a note on usage."""
        return [
            self.synsets[part, offset]
            for symbol, part, offset in synset.pointers
            if symbol in symbols
        ]

    def usage(self, synset: Synset) -> set[str]:
        return {note.lemmas[0] for note in self.linked(synset, ";u")}


def _records(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def _spaced(lemma: str) -> str:
    return re.sub(r"\(\w+\)$", "", lemma).replace("_", " ")


def _synset(line: str, *, part: str) -> Synset:
    head, gloss = line.split("|", maxsplit=1)
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
    return Synset(
        part=part,
        offset=int(fields[0]),
        topic=int(fields[1]),
        lemmas=tuple(map(_spaced, fields[4:end:2])),
        pointers=tuple(
            (fields[i], fields[i + 2].replace("s", "a"), int(fields[i + 1])) for i in starts
        ),
        definition=gloss.split('"')[0].strip(),
    )
