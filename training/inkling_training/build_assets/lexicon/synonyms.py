"""The other names that win each card: the labelled ones, and those of WordNet that a room knows."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations

from inkling_model.words.entries import entries
from inkling_model.words.lexicon import Lexicon
from inkling_model.words.phrases import GROWERS
from inkling_training.build_assets.lexicon.senses import SOLIDITY, Reading, Senses
from inkling_training.build_assets.lexicon.wordnet import classes_of, names_of, topic_of, usage_of

NOUN_ENDINGS = ("ion", "ment", "ance", "ence", "ness", "ure", "age", "ery")
Pairs = Iterator[tuple[str, str]]  # a card, and a name that wins it


def add_synonyms(english: Lexicon, senses: Senses, *, parts: dict[str, str]) -> None:
    apart = set(map(senses.form, senses.labels.lists["apart"]))
    entry_of = {senses.form(n): e for e in entries() for n in (e.name, *e.other_names)}
    names = defaultdict(set)
    for card, name in [*_nouns(senses, parts), *_others(senses, parts), *_derived(senses)]:
        forms = [senses.form(card), senses.form(name)]
        two_entries = len({entry_of[form] for form in forms if form in entry_of}) == 2
        is_fit = apart.isdisjoint(forms) and english.profane.isdisjoint(name.split())
        if is_fit and not two_entries and forms[0] != forms[1]:
            names[forms[0]].add(name)
    for group in senses.labels.synonyms:
        for card in map(senses.form, group.same):
            names[card].update(name for name in group.same if senses.form(name) != card)
            names[card].update(group.also)
    english.names = {card: tuple(sorted(others)) for card, others in names.items()}


def _nouns(senses: Senses, parts: dict[str, str]) -> Pairs:
    """Both names must bring the sense to mind: "child" does, and "fry" does not."""
    called = defaultdict(list)
    for form, readings in senses.readings.items():
        for reading in (reading for reading in readings if reading.synset.pos() == "n"):
            if _comes_to_mind(form, reading, senses=senses, parts=parts):
                called[reading.synset].append(reading.lemma)
    for synset, lemmas in called.items():
        is_crop = any(len(senses.drawn[senses.form(lemma)]) > 1 for lemma in lemmas)
        for card, name in permutations(lemmas, 2):
            its_tree = is_crop and not GROWERS.isdisjoint(card.split()[1:] + name.split()[1:])
            # A flake is no snowflake.
            is_wider = card.endswith(name) and len(senses.readings[senses.form(name)]) > 2
            if not (its_tree or is_wider):
                yield card, name
        for card in lemmas:  # a hammerhead, for a hammerhead shark
            start = card.rpartition(" ")[0]
            is_rare = parts.get(start) == "n" and not any(
                reading.uses for reading in senses.readings.get(start, ())
            )
            if is_rare and start in names_of(synset) and start not in senses.english.drawable:
                yield card, start


def _comes_to_mind(form: str, reading: Reading, *, senses: Senses, parts: dict[str, str]) -> bool:
    """Whether a room that heard this name would think of this sense."""
    synset = reading.synset
    is_drawn = any(drawn.synset == synset for drawn in senses.drawn[form])
    if reading.lemma in senses.labels.drawn:
        return is_drawn
    if form in senses.english.drawable:
        is_figurative = topic_of(synset) not in SOLIDITY and form in senses.english.gerunds
        return is_drawn and not is_figurative and (reading.rank == 0 or not usage_of(synset))
    is_wider = any(reading.lemma in names_of(above) for above in classes_of(synset))
    means_another = any(other.uses > 2 + 2 * reading.uses for other in senses.readings[form])
    if is_wider or means_another or parts.get(form, "n") != "n":
        return False
    is_short_form = any(name.startswith(form) and name != form for name in names_of(synset))
    return reading.rank == 0 or (reading.rank == 1 and (is_drawn or is_short_form))


def _others(senses: Senses, parts: dict[str, str]) -> Pairs:
    """Verbs and adjectives whose commonest sense is the same."""
    english, called = senses.english, defaultdict(list)
    for word, part in parts.items():
        is_verb = word in english.verbs and (part == "v" or word not in english.things)
        if is_verb and english.gerunds[word] not in english.objects:
            called[senses.wordnet.senses["v"][word][0]].append(english.gerunds[word])
        if part == "a" and senses.form(word) not in english.things:
            called[senses.wordnet.senses["a"][word][0]].append(word)
    for words in called.values():
        yield from permutations(words, 2)


def _derived(senses: Senses) -> Pairs:
    """An action or a quality, and the noun made from it: exploding and an explosion."""
    english = senses.english
    for noun, synsets in senses.wordnet.senses["n"].items():
        if noun.endswith(NOUN_ENDINGS) and noun in english.words:
            lemmas = (lemma for s in synsets[:3] for lemma in s.lemmas() if lemma.name() == noun)
            for related in (r for lemma in lemmas for r in lemma.derivationally_related_forms()):
                word, part = related.name(), related.synset().pos().replace("s", "a")
                is_usual = related.synset() in senses.wordnet.senses[part].get(word, [])[:2]
                if is_usual and part != "n" and word != noun and word not in english.things:
                    name = english.gerunds.get(word, word) if part == "v" else word
                    yield from permutations([noun, name])
