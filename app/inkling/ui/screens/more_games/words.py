"""What more than one of the parlour's games says."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QCoreApplication


def tr(text: str) -> str:
    return QCoreApplication.translate("Parlour", text)


def sketch_place(game: str, number: int, count: int) -> str:
    return tr("{} · sketch {} of {}").format(game, number, count)


def onward(number: int, count: int) -> str:
    return tr("Next sketch") if number < count else tr("See who won")


def in_a_line(steps: Iterable[tuple[int, str]]) -> str:
    """Guesses, each with its stroke."""
    return ",  ".join(f"{word} ({stroke})" for stroke, word in steps) or tr("No guesses")


def winners(scores: Mapping[str, int]) -> str:
    best = [name for name, score in scores.items() if score == max(scores.values())]
    if len(best) == 1:
        return tr("{} wins!").format(*best)
    return tr("A tie: {}").format(", ".join(best))
