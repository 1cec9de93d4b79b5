"""Sorts words into things, ideas, verbs and adjectives, and by the article that they take."""

from inkling_model.words.forms import words_of
from inkling_model.words.lexicon import Lexicon
from inkling_training.build_assets.lexicon.labels import Labels
from inkling_training.build_assets.lexicon.senses import ACTIONS, SOLIDITY, SUBSTANCE, Senses
from inkling_training.build_assets.lexicon.wordnet import WordNet


def commonest_parts(wordnet: WordNet, words: set[str]) -> dict[str, str]:
    """Each word's usual part of speech."""

    def uses(part: str, word: str) -> float:
        # Every sense counts for a little, for the many words that SemCor never met.
        senses = len(wordnet.senses[part].get(word, ())) * (1 if part == "n" else 0.5)
        return senses + sum(wordnet.uses.get((part, word), {}).values())

    return {
        word: max(parts, key=lambda part: uses(part, word))
        for word in words
        if (parts := [part for part, senses in wordnet.senses.items() if word in senses])
    }


def add_kinds(english: Lexicon, senses: Senses, labels: Labels, *, people: set[str]) -> None:
    """`people` are first names and surnames, which are called out far more than guessed."""
    labelled = [name for names in labels.same.values() for name in names]
    labelled += [name for name in labels.lists["apart"] if name not in people]
    english.things = english.drawable | set(map(senses.form, labelled))
    for form, readings in senses.readings.items():
        reading = max(readings, key=lambda reading: reading.synset.id in english.drawn[form])
        synset, words = reading.synset, words_of(reading.lemma)
        is_name = form in people and form not in english.things
        if len(form) < 3 or is_name or not english.profane.isdisjoint([form, *words]):
            continue
        part = senses.parts.get(form, "n")
        solid = synset.part == "n" and synset.topic in SOLIDITY
        if synset.topic in ACTIONS or (solid and part == "n"):
            english.things.add(form)
        elif synset.part == "n" and form in english.words and part in ("nv" if solid else "n"):
            english.ideas.add(form)
        ends = (words[0], words[-1])
        has_verb = form in english.gerunds or any(english.gerunds.get(w) == w for w in ends)
        if solid and has_verb and form in english.things:
            english.objects.add(form)
        if synset.topic == SUBSTANCE and form not in english.drawable:
            english.uncounted.add(form)
    english.ideas -= english.things
    english.objects.update(map(senses.form, labels.lists["not_actions"]))
    english.uncounted.update("".join(words_of(name)) for name in labels.lists["uncounted"])
    english.unique = set(map(senses.form, labels.lists["unique"]))
