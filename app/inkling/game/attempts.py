"""When the robot gives up on a finished picture, and draws the card another way."""

from inkling.game.round import Round

# All in milliseconds.
STUDY = 5000  # that people get to look at it
AFTER_A_GUESS = 3500  # more, while they are still trying
LONGEST_STUDY = 12_000
LEAST_TIME = 9000  # on the clock, without which a new picture would be cut off


def time_for_another(round: Round, *, finished_at: int) -> bool:
    latest = max((guess.t for guess in round.guesses), default=0)
    due = min(max(finished_at + STUDY, latest + AFTER_A_GUESS), finished_at + LONGEST_STUDY)
    return round.clock.reading >= due and round.time_left >= LEAST_TIME
