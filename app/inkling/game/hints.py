"""Letter hints: the card as blanks, of which up to half fill in as time runs out."""

from random import Random

from inkling_model.words.referee import without_note

FIRST_HINT = 0.3  # the share of the time that passes before any letter shows


def hint(card: str, *, time_used: float) -> str:
    """The card with `time_used` (0 to 1) of the round gone."""
    word = without_note(card)
    letters = [place for place, letter in enumerate(word) if letter.isalnum()]
    Random(word).shuffle(letters)
    due = max(time_used - FIRST_HINT, 0) / (1 - FIRST_HINT)
    hidden = set(letters[min(int(due * (len(letters) // 2 + 1)), len(letters) // 2) :])
    shown = (
        "_"
        if place in hidden or (not letter.isascii() and not letter.isalnum())
        else letter.upper()
        for place, letter in enumerate(word)
    )
    return " ".join(shown)
