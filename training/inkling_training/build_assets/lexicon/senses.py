"""Chooses the sense that people draw for each name, and the classes just above it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import log1p

import click
from nltk.corpus.reader.wordnet import Synset

from inkling_model.words.forms import form_of, words_of
from inkling_model.words.lexicon import Lexicon
from inkling_training.build_assets.lexicon.labels import Labels
from inkling_training.build_assets.lexicon.wordnet import (
    WordNet,
    classes_of,
    id_of,
    names_of,
    topic_of,
    usage_of,
)

ANIMAL, ARTIFACT, BODY, FOOD, OBJECT = 5, 6, 8, 13, 17
PERSON, PLANT, SHAPE, SUBSTANCE = 18, 20, 25, 27
# How much likelier than an idea each kind of thing is to be what is drawn, as a logarithm.
SOLIDITY = {
    **{ANIMAL: 3.6, ARTIFACT: 3.5, BODY: 3.4, FOOD: 3.3, OBJECT: 3.3},
    **{PLANT: 3.0, SHAPE: 3.0, PERSON: 2.3, SUBSTANCE: 2.3},
}
QUALITIES = {7, 12}  # attributes and feelings
ACTIONS = {29, 33, 34, 35, 36, 38, 43}  # body, contest, eating, touch, making, motion, weather
WIDEST_CLASS = 40  # kinds; sharing a wider class than this ("device") makes no neighbours


@dataclass(frozen=True)
class Reading:
    """One sense of one name."""

    synset: Synset
    lemma: str
    rank: int  # among the name's senses, from 0
    uses: int


class Senses:
    def __init__(
        self, wordnet: WordNet, english: Lexicon, labels: Labels, *, actions: list[str]
    ) -> None:
        self.wordnet, self.english, self.labels = wordnet, english, labels
        self.form: Callable[[str], str] = cache(lambda name: form_of(words_of(name), english))
        self.readings: dict[str, list[Reading]] = defaultdict(list)
        only_verbs = set(map(self.form, actions))
        for lemma, synsets in wordnet.senses["n"].items():
            if self.is_everyday(lemma) and self.form(lemma) not in only_verbs:
                self._read(lemma, lemma=lemma, synsets=synsets)
        for lemma, synsets in wordnet.senses["v"].items():
            if lemma in english.gerunds:
                self._read(english.gerunds[lemma], lemma=lemma, synsets=synsets)

        self.drawn = {form: self._choose(form) for form in self.readings}
        for name, clues in labels.drawn.items():
            self.drawn[self.form(name)] = [self._find(name, clue) for clue in clues]

    def is_everyday(self, lemma: str) -> bool:
        words = [word.removesuffix("'s") for word in words_of(lemma)]
        return self.english.words.issuperset(words) or "".join(words) in self.english.drawable

    def add_classes(self) -> None:
        """Set the lexicon's `drawn` and `parents`, for the names that it knows by now."""
        english = self.english
        known = english.things | english.ideas | english.words
        known -= {verb for verb in english.verbs - english.drawable if self._is_nickname(verb)}
        chosen = {form: readings for form, readings in self.drawn.items() if form in known}
        english.drawn = {form: tuple(id_of(r.synset) for r in chosen[form]) for form in chosen}
        waiting = {reading.synset for readings in chosen.values() for reading in readings}
        while waiting:
            synset = waiting.pop()
            above = list(filter(_is_narrow, classes_of(synset)))
            if above and topic_of(synset) in SOLIDITY.keys() | ACTIONS:
                english.parents[id_of(synset)] = tuple(map(id_of, above))
                waiting.update(parent for parent in above if id_of(parent) not in english.parents)

        for form in map(self.form, self.labels.lists["apart"]):
            english.parents[form] = english.drawn.get(form, ())
            english.drawn[form] = (form,)
        for group in self.labels.synonyms:
            senses = self._senses_of(group.same[0])
            english.drawn |= dict.fromkeys(set(map(self.form, group.same)) - chosen.keys(), senses)
        for thing, others in self.labels.near.items():
            for sense in (self._senses_of(name)[0] for name in others):
                english.parents[sense] = english.parents.get(sense, ()) + self._senses_of(thing)

    def _is_nickname(self, form: str) -> bool:
        """The only noun "fry" in WordNet is a child, which nobody would draw for it."""
        return any(
            topic_of(reading.synset) == PERSON and self.form(names_of(reading.synset)[0]) != form
            for reading in self.drawn.get(form, ())
        )

    def _read(self, name: str, *, lemma: str, synsets: list[Synset]) -> None:
        # Warren Burger and the like come first in WordNet, but never first to mind.
        common = [synset for synset in synsets if lemma in names_of(synset)]
        aliases = (self.form(alias) for synset in synsets for alias in names_of(synset))
        if common or not self.english.drawable.isdisjoint(aliases):
            self.readings[self.form(name)] += [
                Reading(synset, lemma, rank=rank, uses=self.wordnet.uses(lemma, synset))
                for rank, synset in enumerate(common or synsets)
            ]

    def _score(self, form: str, reading: Reading) -> float:
        """Solid, often used, and a word's own meaning rather than a nickname for something."""
        synset = reading.synset
        if synset.pos() == "v":
            return 3.0 + (topic_of(synset) in ACTIONS) - 0.6 * reading.rank
        only_as_plural = reading.lemma.endswith("s") and not form.endswith("s")
        return (
            SOLIDITY.get(topic_of(synset), 0.0)
            + 0.5 * log1p(reading.uses)
            + 0.2 * log1p(len(synset.hyponyms()))
            + 0.6 * (self.form(names_of(synset)[0]) == form)
            - 0.8 * log1p(reading.rank)
            - 1.5 * bool(usage_of(synset))
            - 1.0 * only_as_plural
        )

    def _choose(self, form: str) -> list[Reading]:
        best, *rest = sorted(self.readings[form], key=lambda reading: -self._score(form, reading))
        # WordNet lists a vegetable twice, as a food and as a plant.
        topic = {FOOD: PLANT, PLANT: FOOD}.get(topic_of(best.synset))
        twins = (reading for reading in rest if topic_of(reading.synset) == topic)
        return [best, *[twin for twin in twins if self.form(names_of(twin.synset)[0]) == form][:1]]

    def _find(self, name: str, clue: str) -> Reading:
        readings = self.readings[self.form(name)]
        named = [reading for reading in readings if clue in names_of(reading.synset)]
        for reading in named or [r for r in readings if clue in r.synset.definition()]:
            return reading
        raise click.ClickException(f"no sense of {name!r} mentions {clue!r}")

    def _senses_of(self, name: str) -> tuple[str, ...]:
        """A name that WordNet lacks becomes a sense of its own."""
        return self.english.drawn.setdefault(self.form(name), (name,))


@cache
def _is_narrow(synset: Synset) -> bool:
    return len(synset.hyponyms()) <= WIDEST_CLASS or topic_of(synset) in (ANIMAL, FOOD, PLANT)
