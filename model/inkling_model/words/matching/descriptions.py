"""Whether the words around a name only describe it, or make it the name of something else."""

from collections.abc import Sequence
from itertools import takewhile

from inkling_model.words import phrases
from inkling_model.words.forms import normal_form
from inkling_model.words.lexicon import lexicon
from inkling_model.words.matching.meanings import action_of, is_kind_of

REACH = 2  # words on either side that may belong to a longer name


def only_describe(words: Sequence[str], start: int, end: int, *, name: str) -> bool:
    """True of a scary spider and a fish swimming; false of a sea lion and a pizza cutter.

    `words[start:end]` say `name`.
    """
    english = lexicon()
    said, form = words[end - 1], normal_form(words[end - 1])
    # "Wax" may be a noun, and "waxing" is not.
    is_noun = english.gerunds.get(said) != said and form in english.drawn
    acts = action_of(name) is not None and (end - start > 1 or not is_noun)
    wording, after = " ".join(words[start:end]), words[end:]
    if _in_longer_name(words, start, end, acts=acts) or _is_set_aside(words[:start]):
        return False
    if acts:
        return not after or normal_form(after[0]) not in phrases.EQUIPMENT
    # What is no thing can only be drawn as something's: a happy face, the World Cup trophy.
    is_title = end - start > 1 or form not in english.drawn or list(after) == ["sign"]
    is_idea = is_title and english.things.isdisjoint(map(normal_form, (name, wording)))
    is_quality = said in english.adjectives and form not in english.drawable
    return is_quality or is_idea or _ends_name(after, said=wording)


def is_modified(words: Sequence[str], start: int) -> bool:
    """Whether a noun stands before: an alarm may be an alarm clock, but a fire alarm is not."""
    english, before = lexicon(), words[start - 1] if start else "the"
    is_noun = normal_form(before) in english.things and english.gerunds.get(before) != before
    return is_noun and not before.endswith("'s") and before not in english.adjectives


def _is_noun(form: str) -> bool:
    return form in lexicon().things or form in lexicon().ideas


def _in_longer_name(words: Sequence[str], start: int, end: int, *, acts: bool) -> bool:
    english = lexicon()
    for first in range(max(start - REACH, 0), start + 1):
        for last in range(end, min(end + REACH, len(words)) + 1):
            longer = words[first:last]
            if len(longer) == end - start or longer[0] in phrases.FUNCTION_WORDS:
                continue
            form = normal_form(" ".join(longer))
            if form not in english.compounds and not (_is_noun(form) and form in english.words):
                continue
            if last == end:
                is_amount = "of" in longer and normal_form(longer[0]) in phrases.AMOUNTS
                harmless = acts or is_amount or form in english.kinds
            elif acts:
                harmless = form not in english.things  # running away, but not running shoes
            else:
                # A peace sign is peace, but a road sign is no road.
                is_sign = longer[-1] == "sign" and normal_form(longer[-2]) not in english.things
                is_likeness = is_sign or normal_form(longer[-1]) in phrases.LIKENESSES
                harmless = is_likeness and last == end + 1
            # Small words spell names by chance: riding a horse is no riding horse.
            by_chance = (longer[-1] in phrases.FUNCTION_WORDS and not acts) or (
                not phrases.DETERMINERS.isdisjoint(longer) and phrases.JOINERS.isdisjoint(longer)
            )
            if not (harmless or by_chance):
                return True
    return False


def _is_set_aside(before: Sequence[str]) -> bool:
    """Whether what comes next is only mentioned: a bowl for a dog, the handle of a door."""
    rest = list(reversed(before))
    described = list(takewhile(lambda word: word not in phrases.FUNCTION_WORDS, rest))
    articles = list(takewhile(phrases.DETERMINERS.__contains__, rest[len(described) :]))
    link, owner, *_ = [*rest[len(described) + len(articles) :], "", ""]
    if link == "of" and articles:
        return normal_form(owner) not in phrases.AMOUNTS
    if link == "for":  # but not calling for help
        return lexicon().gerunds.get(owner) != owner
    return not phrases.EXCLUSIONS.isdisjoint([link, *described])


def _ends_name(after: Sequence[str], *, said: str) -> bool:
    """In English the last noun says what a thing is, so no other noun may follow."""
    if not after:
        return True
    english = lexicon()
    word, form = after[0], normal_form(after[0])
    if word in phrases.FUNCTION_WORDS | phrases.PREPOSITIONS or english.gerunds.get(word) == word:
        return True
    is_class = form not in phrases.GROWERS and is_kind_of(said, word)  # a poodle dog
    is_class |= " " in said and english.animals >= {normal_form(said), form}
    if form in phrases.PORTIONS or is_class or form == normal_form(said):
        return _ends_name(after[1:], said=said)
    if _is_noun(form):
        return False
    if word in english.adjectives or word.endswith("ly"):
        return _ends_name(after[1:], said=said)
    return word in english.gerunds and word not in english.verbs  # a cat sat, a dog barks
