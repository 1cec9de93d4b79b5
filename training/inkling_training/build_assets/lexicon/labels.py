"""The model-labelled corrections in labels.toml and synonyms.txt, which say what each is for."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Synonyms:
    same: list[str]  # each wins any other
    also: list[str]  # these win those, but are not won by them


@dataclass(frozen=True)
class Labels:
    plurals: dict[str, str]
    drawn: dict[str, list[str]]
    near: dict[str, list[str]]
    lists: dict[str, list[str]]
    synonyms: list[Synonyms]

    def names(self) -> list[str]:
        groups = [group.same + group.also for group in self.synonyms]
        groups += [[thing, *others] for thing, others in self.near.items()]
        return [name for group in groups for name in group]


def read_labels() -> Labels:
    tables = tomllib.loads((FOLDER / "labels.toml").read_text("utf-8"))
    plurals = tables.pop("plurals")
    split = {name: {key: _listed(table[key]) for key in table} for name, table in tables.items()}
    lines = (FOLDER / "synonyms.txt").read_text("utf-8").splitlines()
    halves = (line.partition("<") for line in lines if line and not line.startswith("#"))
    synonyms = [Synonyms(_listed(same), _listed(also)) for same, _, also in halves]
    return Labels(plurals=plurals, synonyms=synonyms, **split)


def _listed(text: str) -> list[str]:
    return re.split(r",\s*", text.strip()) if text else []
