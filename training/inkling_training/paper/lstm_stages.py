"""The LSTMs' stages, over a frozen CNN's features: what a person guesses, and when they begin."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from torch.utils.data import Dataset

from inkling_training.loop import Stage
from inkling_training.metrics.sequence import WINDOWS, Said, in_window, mean_sequence_score
from inkling_training.paper.dictionary import NO_VECTOR, Dictionary
from inkling_training.paper.losses import Loss, OnsetLoss
from inkling_training.paper.networks import Lstm, Objective, OnsetLstm

BATCH = 64  # sequences
RATE = 0.01  # Adagrad's
WEIGHT_DECAY, LONGEST_GRADIENT = 0.0005, 5  # in phase I


@dataclass(frozen=True)
class Encoded:
    """A sequence as an LSTM gets it."""

    features: Tensor
    said: Said
    onset: int  # how many steps pass before the first guess

    def guessing_part(self) -> "Encoded":
        return Encoded(self.features[self.onset :], self.said[self.onset :], 0)


class Sequences(Dataset[Sequence[Tensor]]):
    """Endless batches, each of sequences of about one length, so that little of it is padding."""

    def __init__(self, encoded: Sequence[Encoded], dictionary: Dictionary, *, seed: int) -> None:
        self._encoded, self._dictionary, self._seed = encoded, dictionary, seed
        self._rows = [dictionary.rows(each.said) for each in encoded]
        self._lengths = np.array([len(each.said) for each in encoded])

    def members(self, number: int) -> list[int]:
        """Each pass shows every sequence once."""
        passes, place = divmod(number, batches := batches_in(len(self._encoded)))
        rng = np.random.default_rng([self._seed, 1, passes])
        order = np.argsort(self._lengths * rng.uniform(1, 1.5, size=len(self._encoded)))
        return [int(n) for n in np.array_split(order, batches)[rng.permutation(batches)[place]]]

    def __getitem__(self, number: int) -> Sequence[Tensor]:
        members = self.members(number)
        rows = pad_sequence([self._rows[n] for n in members], True, padding_value=NO_VECTOR)
        return (
            pad_sequence([self._encoded[n].features for n in members], batch_first=True),
            torch.from_numpy(self._lengths[members]),
            torch.tensor([self._encoded[n].onset for n in members]),
            rows != NO_VECTOR,
            *self._dictionary.targets(rows, np.random.default_rng([self._seed, 2, number])),
        )


@dataclass(frozen=True)
class LstmStages:
    training: Sequence[Encoded]
    valid: Sequence[Encoded]
    dictionary: Dictionary
    seed: int

    def guessing_part(self) -> "LstmStages":
        training, valid = ([s.guessing_part() for s in p] for p in (self.training, self.valid))
        return LstmStages(training, valid, self.dictionary, self.seed)

    def guessing(self, name: str, lstm: Lstm, loss: Loss) -> Stage:
        def of_batch(features: Tensor, *labels: Tensor) -> Tensor:
            *_, known, targets, others = labels
            return _mean(loss(lstm(features), targets, others), known)

        def score() -> float | None:
            choices = self.dictionary.choices(lstm.follow([each.features for each in self.valid]))
            return mean_sequence_score(choices, [each.said for each in self.valid])

        adagrad = torch.optim.Adagrad(lstm.parameters(), lr=RATE)
        return Stage(name, Objective(of_batch, lstm=lstm), [adagrad], self._batches(), score)

    def onset(self, name: str, lstm: OnsetLstm, loss: OnsetLoss) -> Stage:
        def of_batch(features: Tensor, lengths: Tensor, onsets: Tensor, *_: Tensor) -> Tensor:
            drawn = torch.arange(features.shape[1], device=lengths.device) < lengths[:, None]
            return _mean(loss(lstm(features)[..., 0], onsets), drawn)

        def score() -> float:
            onsets = lstm.onsets([each.features for each in self.valid])
            return fmean(
                in_window(onset, each.onset, window=window)
                for onset, each in zip(onsets, self.valid, strict=True)
                for window in WINDOWS
            )

        def clip(*_: object) -> None:
            nn.utils.clip_grad_norm_(lstm.parameters(), LONGEST_GRADIENT)

        adagrad = torch.optim.Adagrad(lstm.parameters(), lr=RATE, weight_decay=WEIGHT_DECAY)
        adagrad.register_step_pre_hook(clip)
        return Stage(name, Objective(of_batch, lstm=lstm), [adagrad], self._batches(), score)

    def _batches(self) -> Sequences:
        return Sequences(self.training, self.dictionary, seed=self.seed)


def batches_in(sequences: int) -> int:
    return -(-sequences // BATCH)


def _mean(losses: Tensor, counted: Tensor) -> Tensor:
    """Within each sequence and then over them, as the score is."""
    return ((losses * counted).sum(dim=1) / counted.sum(dim=1).clamp(min=1)).mean()
