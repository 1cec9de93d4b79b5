"""What WordNet says of the sense that is drawn: its other names, and its neighbours."""

from inkling_model.words.forms import normal_form, without_determiners, words_of
from inkling_model.words.lexicon import lexicon

NEAR = 3  # steps up or down the tree of classes


def other_names(word: str) -> list[str]:
    english = lexicon()
    return [name for sense in _senses(word) for name in english.names.get(sense, ())]


def same_action(guess: str, word: str) -> bool:
    """Whether `word` is an action, and `guess` a tense of it: swims, brush your teeth."""
    return normal_form(word) not in lexicon().objects and _as_gerund(guess) == _as_gerund(word)


def are_neighbours(a: str, b: str) -> bool:
    """Whether one is a kind of the other, or both are kinds of the same thing."""
    first, second = _senses(a), _senses(b)
    return bool(
        first & _classes(second, steps=NEAR)
        or second & _classes(first, steps=NEAR)
        or _classes(first, steps=1) & _classes(second, steps=1)
    )


def _as_gerund(text: str) -> str:
    gerunds = lexicon().gerunds
    words = without_determiners(words_of(text.removeprefix("to ")))
    if words and words[0] in gerunds:
        return normal_form(" ".join([gerunds[words[0]], *words[1:]]))
    return normal_form(text)


def _senses(text: str) -> set[str]:
    english = lexicon()
    form = normal_form(text)
    forms = {form} if form in english.objects else {form, _as_gerund(text)}
    return {sense for form in forms for sense in english.drawn.get(form, ())}


def _classes(senses: set[str], *, steps: int) -> set[str]:
    parents = lexicon().parents
    for _ in range(steps):
        senses = senses | {parent for sense in senses for parent in parents.get(sense, ())}
    return senses
