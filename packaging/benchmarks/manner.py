"""Try ways of deciding when to speak on the odd lines of a timed file, and list the best.

A way is listed if no other wins more rounds, as early, with as few wrong guesses. No resting bar
is under 0.01: rounds here end 3 s after the ink, but in a long pause a lower one can chatter on.
"""

import itertools
from collections import Counter
from operator import ge
from pathlib import Path

import click
from tqdm import tqdm

from inkling.cli.loading import load_guesser
from inkling_model.formats.drawings import read_drawings
from inkling_model.guesser.replay import Replay
from inkling_model.guesser.speaking import Manner
from inkling_training.guesser.evaluation import live_play

MANNERS = [
    Manner(bar=bar, resting_bar=resting_bar, patience=patience, humility=humility)
    for bar, resting_bar, patience, humility in itertools.product(
        (0.1, 0.115, 0.13), (0.01, 0.02), (800, 1200), (0.4,)
    )
]
MANNERS.append(Manner(bar=0, resting_bar=0))  # whenever it may


@click.command(help=__doc__)
@click.argument("timed", type=click.Path(exists=True, path_type=Path))
@click.option("--weights", type=click.Path(exists=True, path_type=Path))
@click.option("--every", default=1, help="Use only one in so many of the odd lines.")
@click.option("--quick", is_flag=True, help="Use the quick look alone.")
def main(timed, weights, every, quick):
    guesser = load_guesser(weights, device="auto", quick=quick)
    lines = read_drawings(timed, labelled=True, timed=True)
    drawings = list(itertools.islice(lines, 0, None, 2 * every))
    totals = {manner: Counter() for manner in MANNERS}
    for drawing in tqdm(drawings, disable=None):
        replay = Replay(guesser, drawing)  # which remembers its opinions from manner to manner
        for manner, total in totals.items():
            total.update(live_play([(drawing.word, replay)], manner))
    merits = {
        manner: (total["won"], total["won_before_pen_stops"], -total["wrong_guesses"])
        for manner, total in totals.items()
    }
    for manner, merit in sorted(merits.items(), key=lambda item: item[1][2]):
        if not any(other != merit and all(map(ge, other, merit)) for other in merits.values()):
            won, early, wrong = (abs(each) / len(drawings) for each in merit)
            click.echo(f"won {won:.1%}, early {early:.1%}, wrong {wrong:.2f}: {manner}")


if __name__ == "__main__":
    main()
