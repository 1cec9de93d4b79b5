"""Sorts words into things, ideas, verbs and adjectives, and by the article that they take."""

from inkling_model.words.forms import PLURAL_ENDINGS, words_of
from inkling_model.words.lexicon import Lexicon
from inkling_training.build_assets.lexicon.inflection import unspaced
from inkling_training.build_assets.lexicon.senses import (
    ACTIONS,
    ANIMAL,
    QUALITIES,
    SOLIDITY,
    SUBSTANCE,
    Senses,
)
from inkling_training.build_assets.lexicon.wordnet import WordNet, topic_of


def commonest_parts(wordnet: WordNet, words: set[str]) -> dict[str, str]:
    """Each word's usual part of speech."""

    def uses(part: str, word: str) -> float:
        # Every sense counts for a little, for the many words that SemCor never met.
        least = 1 if part == "n" else 0.5
        return sum(least + wordnet.uses(word, synset) for synset in wordnet.senses[part][word])

    return {
        word: max(parts, key=lambda part: uses(part, word))
        for word in words
        if (parts := [part for part, senses in wordnet.senses.items() if word in senses])
    }


def add_kinds(english: Lexicon, senses: Senses, *, parts: dict[str, str], people: set[str]) -> None:
    """`people` are first names and surnames, which are called out far more than guessed."""
    lists = senses.labels.lists
    english.adjectives = {word for word, part in parts.items() if part == "a"}
    english.things = english.drawable | set(map(senses.form, set(lists["apart"]) - people))
    for form, (reading, *_) in senses.drawn.items():
        topic, words = topic_of(reading.synset), words_of(reading.lemma)
        is_name = form in people and form not in english.things
        if len(form) < 3 or is_name or not english.profane.isdisjoint([form, *words]):
            continue
        part = parts.get(form, "n")
        is_noun = reading.synset.pos() == "n" and part in ("nv" if topic in SOLIDITY else "n")
        if topic in ACTIONS or (topic in SOLIDITY and part == "n"):
            english.things.add(form)
        elif is_noun and form in english.words:
            english.ideas.add(form)
        ends = (words[0], words[-1])
        has_verb = form in english.gerunds or any(english.gerunds.get(w) == w for w in ends)
        if topic in SOLIDITY and has_verb and form in english.things:
            english.objects.add(form)
        if topic == ANIMAL and form in english.things:
            english.animals.add(form)
        if topic in (SUBSTANCE, *QUALITIES) and form not in english.drawable:
            english.uncounted.add(form)
    for group in senses.labels.synonyms:
        forms = set(map(senses.form, group.same + group.also))
        first = senses.form(group.same[0])
        if first in english.things and english.gerunds.get(first) != first:
            english.things |= {form for form in forms if parts.get(form, "n") == "n"} - people
    english.things.update(map(senses.form, lists["compounds"]))
    english.ideas -= english.things
    english.objects.update(map(senses.form, lists["not_actions"]))
    english.uncounted.update(map(unspaced, lists["uncounted"]))
    english.uncounted |= {
        idea for idea in english.ideas if not _has_plural(idea, english)
    } - english.drawable
    english.uncounted.update(  # san diego
        unspaced(name)
        for name, (synset, *_) in senses.wordnet.senses["n"].items()
        if " " in name and synset.instance_hypernyms() and senses.is_everyday(name)
        if senses.form(name) not in english.drawable
    )
    english.counted = set(map(unspaced, lists["counted"]))
    english.unique = set(map(senses.form, lists["unique"]))
    english.verbs = {
        verb
        for verb in english.gerunds.keys() & senses.wordnet.senses["v"].keys()
        if verb not in english.drawable or _is_also_verb(verb, senses)
    }


def _has_plural(word: str, english: Lexicon) -> bool:
    plurals = (word.removesuffix(stem) + end for end, stem in PLURAL_ENDINGS if word.endswith(stem))
    return not english.words.isdisjoint(plurals) or word in english.irregular.values()


def _is_also_verb(word: str, senses: Senses) -> bool:
    """To hammer is to use a hammer, but to book has nothing to do with books."""
    wordnet = senses.wordnet
    as_verb, as_noun = (
        sum(wordnet.uses(word, synset) for synset in wordnet.senses[part].get(word, ()))
        for part in "vn"
    )
    commonest = wordnet.senses["v"][word][:2]
    return 2 * as_verb > as_noun or any(
        topic_of(reading.synset) not in SOLIDITY or related.synset() in commonest
        for reading in senses.drawn.get(senses.form(word), ())
        for lemma in reading.synset.lemmas()
        for related in lemma.derivationally_related_forms()
    )
