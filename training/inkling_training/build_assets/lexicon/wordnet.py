"""WordNet 3.0 as Debian installs it, read by nltk."""

import io
import warnings
from functools import cache
from pathlib import Path
from typing import Any

import nltk
from nltk.corpus.reader.wordnet import Synset, WordNetCorpusReader

PARTS = "nvar"  # of speech: noun, verb, adjective, adverb
TOPICS = 45  # the lexicographers' files of `lexnames(5)`: 5 is animals, 6 artifacts


class WordNet(WordNetCorpusReader):  # type: ignore[misc]
    def __init__(self, folder: Path) -> None:
        nltk.data.path.append(str(folder))  # nltk reads only under these
        with warnings.catch_warnings(action="ignore"):  # that there are no other languages
            super().__init__(str(folder), omw_reader=None)
        # By part of speech and lemma in lower case; commonest sense first.
        self.senses: dict[str, dict[str, list[Synset]]] = {
            part: {
                lemma.replace("_", " "): [found.synset() for found in self._exactly(lemma, part)]
                for lemma in list(self.all_lemma_names(part))
            }
            for part in PARTS
        }
        self.inflections: dict[str, dict[str, list[str]]] = self._exception_map
        # Lemma.count() searches this file afresh at every call, which takes minutes in all.
        rows = map(str.split, self.raw("cntlist.rev").splitlines())
        self._counts = {key: int(count) for key, _, count in rows}

    def uses(self, lemma: str, synset: Synset) -> int:
        """How often SemCor tags the lemma with this sense."""
        named = (found for found in synset.lemmas() if _spaced(found.name()).lower() == lemma)
        return sum(self._counts.get(found.key(), 0) for found in named)

    def open(self, file: str) -> Any:
        if file == "lexnames":  # Debian leaves it out, so topics go by number
            return io.StringIO("".join(f"{topic} {topic} 0\n" for topic in range(TOPICS)))
        return super().open(file)

    def map_wn(self, version: str = "wordnet") -> None:
        """nltk would map these senses to those of its own download, which is not needed."""

    def _exactly(self, lemma: str, part: str) -> list[Any]:
        return list({found.synset(): found for found in self.lemmas(lemma, part)}.values())


def id_of(synset: Synset) -> str:
    return f"{synset.pos()}{synset.offset()}"


def topic_of(synset: Synset) -> int:
    return int(synset.lexname())


@cache
def names_of(synset: Synset) -> list[str]:
    return [_spaced(name) for name in synset.lemma_names()]


def classes_of(synset: Synset) -> list[Synset]:
    return sorted(synset.hypernyms() + synset.instance_hypernyms())


def usage_of(synset: Synset) -> set[str]:
    """Notes such as slang or obscenity."""
    return {names_of(note)[0] for note in synset.usage_domains()}


def _spaced(lemma: str) -> str:
    return lemma.replace("_", " ")
