"""Chooses the sense that people draw for each name, and the names they accept for that sense."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import log1p

import click

from inkling_model.words.forms import form_of, words_of
from inkling_model.words.lexicon import Lexicon
from inkling_training.build_assets.lexicon.labels import Labels
from inkling_training.build_assets.lexicon.wordnet import Synset, WordNet

ANIMAL, ARTIFACT, BODY, FOOD, OBJECT = 5, 6, 8, 13, 17
PERSON, PLANT, SHAPE, SUBSTANCE = 18, 20, 25, 27
# How much likelier than an idea each kind of thing is to be what is drawn, as a logarithm.
SOLIDITY = {
    **{ANIMAL: 3.6, ARTIFACT: 3.5, BODY: 3.4, FOOD: 3.3, OBJECT: 3.3},
    **{PLANT: 3.0, SHAPE: 3.0, PERSON: 2.3, SUBSTANCE: 2.3},
}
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
        self,
        wordnet: WordNet,
        english: Lexicon,
        labels: Labels,
        *,
        parts: dict[str, str],
        actions: list[str],
    ) -> None:
        self.wordnet, self.english, self.labels, self.parts = wordnet, english, labels, parts
        self.form: Callable[[str], str] = cache(lambda name: form_of(words_of(name), english))
        self.actions = set(map(self.form, actions))
        self.readings: dict[str, list[Reading]] = defaultdict(list)
        for lemma, synsets in wordnet.senses["n"].items():
            if self._is_everyday(lemma) and self.form(lemma) not in self.actions:
                self._read(lemma, lemma=lemma, synsets=synsets)
        for lemma, synsets in wordnet.senses["v"].items():
            if lemma in english.gerunds:
                self._read(english.gerunds[lemma], lemma=lemma, synsets=synsets)

    def fill(self) -> None:
        """Set the lexicon's `drawn`, `names` and `parents`."""
        english = self.english
        english.drawn = {form: self._choose(form) for form in self.readings}
        for name, clues in self.labels.drawn.items():
            english.drawn[self.form(name)] = tuple(self._find(name, clue) for clue in clues)
        for form in map(self.form, self.labels.lists["apart"]):
            english.parents[form] = english.drawn.get(form, ())
            english.drawn[form] = (form,)
        names = self._labelled_names()
        for form, readings in self.readings.items():
            for reading in readings:
                if self._is_accepted(form, reading):
                    name = reading.lemma if reading.synset.part == "n" else form
                    names[reading.synset.id].add(name)
        english.names = {
            sense: tuple(
                sorted(name for name in called if english.profane.isdisjoint(name.split()))
            )
            for sense, called in names.items()
        }
        self._add_parents()
        for thing, others in self.labels.near.items():
            for sense in (self._senses_of(name)[0] for name in others):
                english.parents[sense] = english.parents.get(sense, ()) + self._senses_of(thing)

    def prune(self) -> None:
        """Drop what can decide no verdict, so that the lexicon loads quickly."""
        english = self.english
        kept = (
            english.things
            | english.ideas
            | english.words
            | set(map(self.form, self.labels.names()))
        )
        english.drawn = {form: senses for form, senses in english.drawn.items() if form in kept}
        drawers = defaultdict(set)
        for form, senses in english.drawn.items():
            for sense in senses:
                drawers[sense].add(form)
        english.names = {
            sense: names
            for sense, names in english.names.items()
            if drawers[sense] and len(drawers[sense] | set(map(self.form, names))) > 1
        }

    def _is_everyday(self, lemma: str) -> bool:
        words = [word.removesuffix("'s") for word in words_of(lemma)]
        return self.english.words.issuperset(words) or "".join(words) in self.english.drawable

    def _read(self, name: str, *, lemma: str, synsets: list[Synset]) -> None:
        uses = self.wordnet.uses.get((synsets[0].part, lemma), {})
        # Warren Burger and the like come first in WordNet, but never first to mind.
        common = [(rank, synset) for rank, synset in enumerate(synsets) if lemma in synset.lemmas]
        aliases = (self.form(alias) for synset in synsets for alias in synset.lemmas)
        if not common and self.english.drawable.isdisjoint(aliases):
            return
        self.readings[self.form(name)] += [
            Reading(synset, lemma, rank=place, uses=uses.get(rank, 0))
            for place, (rank, synset) in enumerate(common or enumerate(synsets))
        ]

    def _score(self, form: str, reading: Reading) -> float:
        """Solid, often used, and a word's own meaning rather than a nickname for something."""
        synset = reading.synset
        if synset.part == "v":
            return 3.0 + (synset.topic in ACTIONS) - 0.6 * reading.rank
        only_as_plural = reading.lemma.endswith("s") and not form.endswith("s")
        return (
            SOLIDITY.get(synset.topic, 0.0)
            + 0.5 * log1p(reading.uses)
            + 0.2 * log1p(len(self.wordnet.linked(synset, "~")))
            + 0.6 * (self.form(synset.lemmas[0]) == form)
            - 0.8 * log1p(reading.rank)
            - 1.5 * bool(self.wordnet.usage(synset))
            - 1.0 * only_as_plural
        )

    def _choose(self, form: str) -> tuple[str, ...]:
        ranked = sorted(self.readings[form], key=lambda reading: -self._score(form, reading))
        best, *rest = (reading.synset for reading in ranked)
        # WordNet lists a vegetable twice, as a food and as a plant.
        topic = {FOOD: PLANT, PLANT: FOOD}.get(best.topic)
        twins = [s for s in rest if s.topic == topic and self.form(s.lemmas[0]) == form]
        return tuple(synset.id for synset in [best, *twins[:1]])

    def _find(self, name: str, clue: str) -> str:
        synsets = [reading.synset for reading in self.readings[self.form(name)]]
        named = [synset for synset in synsets if clue in synset.lemmas]
        for synset in named or [synset for synset in synsets if clue in synset.definition]:
            return synset.id
        raise click.ClickException(f"no sense of {name!r} mentions {clue!r}")

    def _is_accepted(self, form: str, reading: Reading) -> bool:
        """Whether a room that heard this name would think of this sense."""
        synset, drawn = reading.synset, self.english.drawn[form]
        if form in self.english.drawable or drawn == (form,):
            return synset.id in drawn
        if synset.part == "v":
            return reading.rank == 0 and synset.id in drawn
        is_wider = any(reading.lemma in above.lemmas for above in self.wordnet.linked(synset, "@"))
        means_another = any(other.uses > 2 + 2 * reading.uses for other in self.readings[form])
        if is_wider or means_another or self.parts.get(form, "n") != "n":
            return False
        is_short_form = any(lemma.startswith(form) and lemma != form for lemma in synset.lemmas)
        return is_short_form or (synset.id in drawn and reading.rank < 2)

    def _senses_of(self, name: str) -> tuple[str, ...]:
        """A name that WordNet lacks becomes a sense of its own."""
        return self.english.drawn.setdefault(self.form(name), (name,))

    def _labelled_names(self) -> dict[str, set[str]]:
        drawn = self.english.drawn
        names = defaultdict(set)
        for thing, others in self.labels.same.items():
            senses = self._senses_of(thing)
            drawn.update(dict.fromkeys(map(self.form, others), senses))
            names[senses[0]].update([thing, *others])
        for thing, others in self.labels.also.items():
            names[self._senses_of(thing)[0]].update(others)
        return names

    def _add_parents(self) -> None:
        english = self.english
        by_id = {synset.id: synset for synset in self.wordnet.synsets.values()}
        chosen = [*english.drawn.values(), *english.parents.values()]
        waiting = {sense for senses in chosen for sense in senses}
        while waiting:
            synset = by_id.get(waiting.pop())
            if synset and synset.topic in SOLIDITY.keys() | ACTIONS:
                above = filter(self._is_narrow, self.wordnet.linked(synset, "@", "@i"))
                if parents := tuple(parent.id for parent in above):
                    english.parents[synset.id] = parents
                    waiting.update(set(parents).difference(english.parents))

    def _is_narrow(self, synset: Synset) -> bool:
        few_kinds = len(self.wordnet.linked(synset, "~")) <= WIDEST_CLASS
        return few_kinds or synset.topic in (ANIMAL, FOOD, PLANT)
