"""The model-labelled corrections in labels.toml, which says what each one is for."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Labels:
    plurals: dict[str, str]
    drawn: dict[str, list[str]]
    same: dict[str, list[str]]
    also: dict[str, list[str]]
    near: dict[str, list[str]]
    lists: dict[str, list[str]]

    def names(self) -> list[str]:
        groups = [*self.same.items(), *self.also.items(), *self.near.items()]
        return [name for thing, others in groups for name in (thing, *others)]


def read_labels() -> Labels:
    tables = tomllib.loads(Path(__file__).with_name("labels.toml").read_text("utf-8"))
    plurals = tables.pop("plurals")
    split = {
        name: {key: re.split(r",\s*", text.strip()) for key, text in table.items()}
        for name, table in tables.items()
    }
    return Labels(plurals=plurals, **split)
