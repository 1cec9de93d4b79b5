"""The cards that the robot may be dealt to draw."""

from inkling.decks.shelf import CLASSIC
from inkling.ui.household import Household
from inkling_model.artist import repertoire


def artists_cards(household: Household) -> list[str]:
    """What it draws well, less what the classic deck leaves out as unfit for a family."""
    classic = household.shelf.get(CLASSIC)
    suitable = set(classic.words() if classic else [])
    return [word for word in repertoire.deck() if word in suitable]
