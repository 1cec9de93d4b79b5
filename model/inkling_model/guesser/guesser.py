"""The network at play: strokes in, opinions out. It is never told the card."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np
import torch
from more_itertools import chunked, map_reduce
from torch import Tensor

from inkling_assets import GUESSER
from inkling_model.devices import pick_device
from inkling_model.formats.drawings import Drawing
from inkling_model.guesser.both_looks import BothLooks
from inkling_model.guesser.opinion import Opinion
from inkling_model.guesser.quick.fast_cnn import frozen
from inkling_model.guesser.quick.household_layers import HouseholdNetwork
from inkling_model.guesser.quick.neighbours import Neighbours
from inkling_model.guesser.quick.network import Memory, Network
from inkling_model.guesser.quick.style_correction import through
from inkling_model.guesser.quick.weights import load_network
from inkling_model.guesser.second.seen import Seen
from inkling_model.guesser.vocabulary import Vocabulary
from inkling_model.sketch.render import render
from inkling_model.sketch.simplify import simplify
from inkling_model.sketch.strokes import Sketch, Stroke, prefixes

BATCH = 64  # renders at a time
CHUNK = 128  # drawings at a time


@dataclass(frozen=True)
class SecondLook:
    """For a guesser that has both looks in one process, as the commands do."""

    see: Callable[[Sketch], Seen]
    both: BothLooks


class Guesser:
    """Ranks words for sketches, one LSTM step a stroke. `deck` is every card that is in play."""

    def __init__(self, network: Network, *, deck: Sequence[str] = ()) -> None:
        self.network = network.eval()
        self.device = network.correction.device
        self.second_look: SecondLook | None = None
        self._neighbours = Neighbours(network.words, deck)
        self.vocabulary = Vocabulary([*network.words, *self._neighbours.words])
        self._cnn = frozen(network.cnn)

    @classmethod
    def load(
        cls, weights: Path | None = None, *, device: str = "auto", deck: Sequence[str] = ()
    ) -> "Guesser":
        """The shipped robot's guesser, or the one in `weights`."""
        return cls(load_network(weights or GUESSER).to(pick_device(device)), deck=deck)

    @torch.inference_mode()
    def see(self, sketches: Iterable[Sketch]) -> Tensor:
        """The CNN's features for raw sketches: the one path from pen to network."""
        features = [torch.empty(0, self.network.shape.features, device=self.device)]
        for batch in chunked(map(simplify, sketches), BATCH):
            seen = self._features(batch)
            if isinstance(self.network, HouseholdNetwork) and self.network.lens:
                corrected = [simplify(through(self.network.lens, sketch)) for sketch in batch]
                seen = self.network.focus(seen, self._features(corrected))
            features.append(seen)
        return torch.cat(features)

    def step(
        self, features: Tensor, memory: Memory | None, *, pen_down: bool = False
    ) -> tuple[list[Opinion], Memory]:
        """One LSTM step for each row of features, in order."""
        (opinions,), memory = self._step_together(features[None], memory, pen_down=pen_down)
        return opinions, memory

    def after_each_stroke(
        self, drawings: Iterable[Drawing]
    ) -> Iterator[tuple[Drawing, list[Opinion]]]:
        """Each drawing with an opinion for every pen-up, reading only a few drawings ahead.

        The second look, if there is one, joins in the last.
        """
        for chunk in chunked(drawings, CHUNK):
            followed = self.follow([list(prefixes(drawing.sketch)) for drawing in chunk])
            for drawing, opinions in zip(chunk, followed, strict=True):
                steps = list(map(_quiet_at_dots, opinions, prefixes(drawing.sketch)))
                if steps and (second := self.second_look):
                    seen = second.see(drawing.sketch)
                    steps[-1] = second.both.opinion(steps[-1], seen, drawing.sketch)
                yield drawing, steps

    def follow(self, rounds: Sequence[Sequence[Sketch]]) -> list[list[Opinion]]:
        """An opinion of each sketch in each round. Rounds of one length are stepped together."""
        lengths = [len(sketches) for sketches in rounds]
        seen = self.see(chain.from_iterable(rounds)).split(lengths)
        groups = {
            length: iter(self._step_together(torch.stack(group), None)[0])
            for length, group in map_reduce(filter(len, seen), len).items()
        }
        return [next(groups[length]) if length else [] for length in lengths]

    def _features(self, simplified: list[Sketch]) -> Tensor:
        features: Tensor = self._cnn(torch.from_numpy(render(simplified)).to(self.device))
        return features

    @torch.inference_mode()
    def _step_together(
        self, features: Tensor, memory: Memory | None, *, pen_down: bool = False
    ) -> tuple[list[list[Opinion]], Memory]:
        """An opinion for each (sketch, stroke) of the features, and the state after the last."""
        pens = torch.full(features.shape[:2], float(pen_down), device=self.device)
        logits, no_guess, memory = self.network(features, pens, memory)
        chances = self._neighbours.widen(logits.flatten(0, 1).softmax(dim=-1).cpu()).numpy()
        silences = no_guess.flatten().sigmoid().tolist()
        opinions = (Opinion(self.vocabulary, *pair) for pair in zip(chances, silences, strict=True))
        return list(chunked(opinions, features.shape[1])), memory


class Watch:
    """Follows one sketch as it grows, keeping the LSTM's state after every stroke.

    Strokes are told apart by identity, so after an undo or a clear the state is the one that
    the remaining strokes made.
    """

    def __init__(self, guesser: Guesser) -> None:
        self._guesser = guesser
        self._steps: list[tuple[Stroke, Opinion, Memory]] = []

    def look(self, strokes: Sketch, pen: Stroke | None = None) -> Opinion | None:
        """The opinion of the finished `strokes` and the one under the `pen`. None with no ink."""
        kept = 0
        while kept < min(len(strokes), len(self._steps)) and strokes[kept] is self._steps[kept][0]:
            kept += 1
        del self._steps[kept:]
        for count in range(kept + 1, len(strokes) + 1):
            self._steps.append((strokes[count - 1], *self._step(strokes[:count], pen_down=False)))
        if pen is not None:  # a provisional step, whose state is not kept
            return self._step([*strokes, pen], pen_down=True)[0]
        return self._steps[-1][1] if self._steps else None

    def _step(self, sketch: Sketch, *, pen_down: bool) -> tuple[Opinion, Memory]:
        memory = self._steps[-1][2] if self._steps else None
        features = self._guesser.see([sketch])
        (opinion,), memory = self._guesser.step(features, memory, pen_down=pen_down)
        return _quiet_at_dots(opinion, sketch), memory


def _quiet_at_dots(opinion: Opinion, sketch: Sketch) -> Opinion:
    """Ink that has not left one spot has no box to be fitted to, and gives nothing to go on."""
    if all(np.all(stroke == sketch[0][0]) for stroke in sketch):
        return Opinion(opinion.vocabulary, opinion.chances, no_guess=1.0)
    return opinion
