"""What WordNet says of the sense that is drawn: its other names, and its neighbours."""

from inkling_model.words.forms import normal_form, without_determiners, words_of
from inkling_model.words.lexicon import lexicon

NEAR = 3  # steps up or down the tree of classes


def other_names(word: str) -> list[str]:
    english = lexicon()
    return [name for sense in _senses(word) for name in english.names.get(sense, ())]


def action_form(text: str) -> str:
    """`normal_form`, but alike for every tense of an action: swim, swims, brush your teeth."""
    english = lexicon()
    form = normal_form(text)
    words = without_determiners(words_of(text.removeprefix("to ")))
    if not words or words[0] not in english.gerunds:
        return form
    if form in english.drawable and form not in english.verbs:
        return form  # a box is not boxing, and "build" is not a building
    return normal_form(" ".join([english.gerunds[words[0]], *words[1:]]))


def are_neighbours(a: str, b: str) -> bool:
    """Whether one is a kind of the other, or both are kinds of the same thing."""
    first, second = _senses(a), _senses(b)
    return bool(
        first & _classes(second, steps=NEAR)
        or second & _classes(first, steps=NEAR)
        or _classes(first, steps=1) & _classes(second, steps=1)
    )


def _senses(text: str) -> set[str]:
    drawn = lexicon().drawn
    return set(drawn.get(action_form(text)) or drawn.get(normal_form(text), ()))


def _classes(senses: set[str], *, steps: int) -> set[str]:
    parents = lexicon().parents
    for _ in range(steps):
        senses = senses | {parent for sense in senses for parent in parents.get(sense, ())}
    return senses
