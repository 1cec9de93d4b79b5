"""Goes at Sketch-QA, played under the real rules."""

import numpy as np

from inkling.game.round import Round
from inkling.game.sketch_qa import StoredSketch, Viewing
from inkling_model.rounds.events import Ink
from tests.pictures import PICTURES


def sketch(word, strokes=None):
    lists = (np.multiply(stroke, 400).T.tolist() for stroke in strokes or PICTURES[word])
    inks = [Ink(t=0, xs=xs, ys=ys, ts=[], colour="#000000", width=8) for xs, ys in lists]
    return StoredSketch(word, inks, drawn_by="robot")


class Viewer:
    """Each move takes a second."""

    def __init__(self, sketch, name="Zoë", *, robot=(), store=lambda event: None):
        self.instant = 0
        deal = sketch.deal(name, robot_guesses=bool(robot))
        self.viewing = Viewing(Round(deal, now=lambda: self.instant, store=store), sketch, robot)
        self.record = self.viewing.round.record
        self.viewing.begin()

    def play(self, *moves):
        """A move is a typed guess, or None for the next stroke."""
        for move in moves:
            self.instant += 1
            self.viewing.guess(move, via="typed") if move else self.viewing.move_on()
        return self


def view(journal, sketch, name, *moves, match=None):
    """A go that is journalled. Gives the round's id."""
    match = match or journal.begin_match("sketch_qa")
    id = journal.begin_round(match, sketch.deal(name, robot_guesses=False))
    Viewer(sketch, name, store=lambda event: journal.add(id, event)).play(*moves)
    return id
