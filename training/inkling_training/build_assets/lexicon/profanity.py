"""Public lists of profanity and WordNet's usage notes, less the words that a family may need."""

import codecs
from collections.abc import Sequence
from pathlib import Path

from inkling_model.words.forms import form_of, singular, words_of
from inkling_model.words.lexicon import Lexicon, lexicon
from inkling_training.build_assets.lexicon.labels import Labels
from inkling_training.build_assets.lexicon.wordnet import PARTS, WordNet, usage_of

RUDE_USAGE = {"obscenity", "ethnic slur"}


def add_profanity(
    english: Lexicon, wordnet: WordNet, labels: Labels, *, lists: Sequence[Path]
) -> None:
    """With no `lists`, what the shipped lexicon took from them is kept."""
    lines = (line for path in lists for line in path.read_text("utf-8").splitlines())
    # In one of the lists, a star means that the letter before it may repeat.
    listed = [line.replace("*", "") for line in lines if not line.startswith("#")]
    marked = [
        lemma
        for part in PARTS
        for lemma, synsets in wordnet.senses[part].items()
        if all(RUDE_USAGE & usage_of(synset) for synset in synsets)
    ]
    missing, stems = (
        [codecs.decode(word, "rot13") for word in labels.lists[name]]
        for name in ("rude", "rude_stems")
    )
    missing += [word for word in english.words if any(stem in word for stem in stems)]
    innocent = set(labels.lists["innocent"])
    rude = {" ".join(words_of(text)) for text in listed + marked + missing} - innocent
    rude |= {
        plural
        for phrase in rude
        for plural in (phrase + "s", phrase + "es")
        if plural not in english.words or singular(plural, english) == phrase
    }
    gerunds = {english.gerunds.get(verb) for verb in rude & wordnet.senses["v"].keys()}
    rude |= {tense for tense, gerund in english.gerunds.items() if gerund in gerunds}
    rude |= set() if lists else lexicon().profane
    english.profane = {
        phrase
        for phrase in rude - innocent - {"s", "es", ""}
        if form_of(phrase.split(), english) not in english.drawable
    }
    clean = " ".join(english.words - english.profane)
    english.profane_stems = {
        word for word in english.profane & english.words if len(word) > 3 and word not in clean
    }
    english.clean_names = {form_of(name.split(), english) for name in labels.lists["clean_names"]}
