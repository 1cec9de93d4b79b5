"""Plurals, tenses and spelling variants."""

from collections import defaultdict
from collections.abc import Container

from jellyfish import damerau_levenshtein_distance as distance

from inkling_model.words.forms import stems_of, words_of
from inkling_model.words.lexicon import Lexicon
from inkling_model.words.matching.sounds import respell
from inkling_training.build_assets.lexicon.labels import Labels
from inkling_training.build_assets.lexicon.wordnet import PARTS, WordNet, names_of

SHORT_NOUNS = ("ax", "ox", "tv")  # other pairs of letters would make "bus" and "gas" plurals


def add_plurals(english: Lexicon, wordnet: WordNet, labels: Labels, *, names: list[str]) -> None:
    known = wordnet.senses["n"]
    # Of "hiking boots", the noun is "hiking boot".
    plain = [_with_singular_end(name, known) for name in names]
    nouns = {
        unspaced(noun)
        for noun in [*known, *plain]
        if english.words.issuperset(words_of(noun)) and (len(noun) > 2 or noun in SHORT_NOUNS)
    }
    english.irregular = {
        unspaced(plural): unspaced(base)
        for plural, (base, *_) in wordnet.inflections["n"].items()
        if unspaced(base) in nouns and not _is_own_word(plural, base, wordnet)
    } | labels.plurals
    # WordNet lists "cows" and "glasses" alike as nouns, so only a label keeps the second whole.
    english.singulars = {
        noun for noun in nouns - english.irregular.keys() if nouns.isdisjoint(stems_of(noun))
    } | set(labels.lists["not_plurals"])


def add_spellings(
    english: Lexicon, wordnet: WordNet, *, american: set[str], people: set[str]
) -> None:
    """A word outside American spelling is a variant of a very similar one in its synset."""
    for word in english.words - american - people:
        synsets = [synset for part in PARTS for synset in wordnet.senses[part].get(word, ())]
        others = {lemma for synset in synsets for lemma in names_of(synset)} & american
        nearest = sorted((distance(respell(word), respell(other)), other) for other in others)
        if nearest and nearest[0][0] <= (1 if len(word) < 7 else 2):
            english.spellings[word] = nearest[0][1]


def add_gerunds(english: Lexicon, wordnet: WordNet, labels: Labels, *, common: set[str]) -> None:
    irregular = defaultdict(list)
    for inflected, (base, *_) in wordnet.inflections["v"].items():
        irregular[base].append(inflected)
    bases = {}
    for verb in sorted(common & wordnet.senses["v"].keys()):
        stem = verb.removesuffix("e")
        candidates = [*irregular[verb], stem + "ing", verb + "ing"]
        if verb + "ing" in english.words and stem != verb:
            candidates.reverse()  # singeing is not singing
        gerunds = [word for word in candidates if word.endswith("ing") and word in english.words]
        if not gerunds:
            continue
        bases[gerunds[0]] = gerunds[0]
        if verb not in labels.lists["not_verbs"]:
            bases[verb] = gerunds[0]
            # A dove is a bird before it is a tense of dive.
            tenses = [tense for tense in irregular[verb] if tense not in english.drawable]
            tenses += [verb + "s", verb + "es", verb[:-1] + "ies", stem + "ed"]
            english.gerunds |= dict.fromkeys(english.words.intersection(tenses), gerunds[0])
    english.gerunds |= bases  # "saw" is a verb of its own before it is a tense of "see"


def _is_own_word(plural: str, base: str, wordnet: WordNet) -> bool:
    """WordNet has "dive" as the plural of diva, and "cola" of colon."""
    own, shared = (set(wordnet.senses["n"].get(word, ())) for word in (plural, base))
    if plural.endswith("a") and own and own.isdisjoint(shared):
        return True
    return plural == base or plural in wordnet.senses["v"] or plural.endswith("ing")


def _with_singular_end(name: str, nouns: Container[str]) -> str:
    *rest, last = words_of(name)
    stems = [stem for stem in stems_of(last) if stem in nouns and last not in nouns]
    return " ".join([*rest, *(stems or [last])[:1]])


def unspaced(name: str) -> str:
    return "".join(words_of(name)).replace("'", "")
