"""Names of several words, and which of them are kinds of their last word."""

from collections import Counter

from inkling_model.words.entries import entries
from inkling_model.words.forms import words_of
from inkling_model.words.lexicon import Lexicon
from inkling_model.words.phrases import DESCRIPTIONS, GROWERS
from inkling_training.build_assets.lexicon.senses import (
    ANIMAL,
    BODY,
    PERSON,
    PLANT,
    SOLIDITY,
    Senses,
)
from inkling_training.build_assets.lexicon.wordnet import classes_of, names_of, topic_of

OBJECTS = SOLIDITY.keys() - {PERSON}
FEWEST_COMPOUNDS = 3  # that a word must end, to be likely to end new ones


def add_compounds(english: Lexicon, senses: Senses) -> None:
    labelled = senses.labels.lists
    spoken = [
        name.lower()
        for entry in entries()
        for name in (entry.name, *entry.other_names)
        if entry.kind != "action" or not name.split()[0].endswith("ing")
    ]
    for name in [*filter(senses.is_everyday, senses.wordnet.senses["n"]), *spoken]:
        words = words_of(name)
        if len(words) > 1 and not _is_mere_description(name, senses):
            english.compounds.add(senses.form(name))
            if _is_kind(name, senses):
                english.kinds.add(senses.form(name))
    ends = Counter(
        senses.form(name.split()[-1])
        for name, (synset, *_) in senses.wordnet.senses["n"].items()
        if " " in name and topic_of(synset) not in (ANIMAL, PLANT)
        if senses.form(name.split()[0]) in english.things
    )
    english.heads = {end for end in english.drawable if ends[end] >= FEWEST_COMPOUNDS} | GROWERS
    english.compounds.update(map(senses.form, labelled["compounds"]))
    english.kinds -= english.words | set(map(senses.form, labelled["compounds"]))
    english.kinds.update(map(senses.form, labelled["kinds"]))


def _is_mere_description(name: str, senses: Senses) -> bool:
    """In a drawing, a black sheep is a sheep and a sitting duck a duck."""
    english = senses.english
    first, *_, last = words_of(name)
    if senses.form(name) in english.drawable or senses.form(last) not in english.drawable:
        return False
    is_object = any(topic_of(synset) in OBJECTS for synset in senses.wordnet.senses["n"][name])
    describes = first in english.adjectives or english.gerunds.get(first) == first
    return first in DESCRIPTIONS or (describes and not is_object)


def _is_kind(name: str, senses: Senses) -> bool:
    """A polar bear is a bear, and a sea lion no lion. Most new compounds are kinds."""
    form, last = senses.form(name), senses.form(words_of(name)[-1])
    synsets = [reading.synset for reading in senses.drawn.get(form, ())]
    synsets = synsets or senses.wordnet.senses["n"].get(name, [])[:1]
    drawn = {reading.synset for reading in senses.drawn.get(last, ())}
    commonest = senses.wordnet.senses["n"].get(last, [])[:1]
    # WordNet often files a safety harness far from a harness. Only among living things, and in
    # the vocabulary, is that a sign of a name of its own.
    topics = {topic_of(synset) for synset in drawn} - {ANIMAL, PLANT, BODY}
    if form not in senses.english.drawable and topics & set(map(topic_of, synsets)):
        return True
    return not synsets or any(
        above in drawn
        or (
            above != synset
            and (topic_of(above) in SOLIDITY or above in commonest)
            and last in map(senses.form, names_of(above))
        )
        for synset in synsets
        for above in (synset, *synset.closure(classes_of))
    )
