"""What each model says to sketches. None of them is given the guesses or the category."""

from collections.abc import Iterator, Sequence

import torch
from torch import Tensor

from inkling_model.formats.drawings import Drawing
from inkling_model.guesser.guesser import Guesser
from inkling_model.rounds.sequences import GuessSequence
from inkling_training.metrics.agreement import Answer
from inkling_training.metrics.sequence import DEPTHS, SILENCE, choices_of
from inkling_training.paper.dictionary import Dictionary
from inkling_training.paper.networks import Lstm, OnsetLstm
from inkling_training.paper.run import Run

Answers = list[Answer]


def always_silent(sequences: Sequence[GuessSequence]) -> Answers:
    return [Answer([[SILENCE]] * len(sequence.guesses), []) for sequence in sequences]


def of_guesser(guesser: Guesser, sequences: Sequence[GuessSequence]) -> Answers:
    """The game's own robot, by the same path as in play."""
    drawings = (Drawing(sequence.sketch or []) for sequence in sequences)
    return [
        Answer(
            [choices_of(opinion, max(DEPTHS)) for opinion in opinions],
            opinions[-1].top(len(guesser.vocabulary.words)),
        )
        for _, opinions in guesser.after_each_stroke(drawings)
    ]


def of_models(
    run: Run, seed: int, sequences: Sequence[GuessSequence], device: torch.device
) -> Iterator[tuple[str, Answers]]:
    """Each of a seed's models, by name."""
    settings, dictionary = run.plan.settings, run.dictionary
    cnn = run.guess_cnn().to(device)
    run.load(cnn, "guess", seed)
    features = cnn.see(sequences)

    def lstm(stage: str, units: int) -> Lstm:
        network = Lstm(features=cnn.backbone.width, units=units, outputs=dictionary.width)
        run.load(network, stage, seed)
        return network.to(device)

    alone = cnn.vector.cpu().requires_grad_(False)
    yield "cnn-only", _answers([alone(each.float()) for each in features], dictionary)
    if settings.two_phase:
        first, second = run.onset_cnn().to(device), lstm("phase-two", max(settings.units))
        run.load(first, "onset", seed)
        onset_features = first.see(sequences)
        for name, (units, _) in settings.two_phase.items():
            run.load(phase_one := OnsetLstm(units=units).to(device), name, seed)
            onsets = phase_one.onsets(onset_features)
            yield name, in_two_phases(onsets, second, features, dictionary)
    for name, (units, _) in settings.unified.items():
        yield name, _answers(lstm(name, units).follow(features), dictionary)


def in_two_phases(
    onsets: Sequence[int | None], second: Lstm, features: Sequence[Tensor], dictionary: Dictionary
) -> Answers:
    """Silence until each onset, and from there only words."""
    pairs = [(len(f) if n is None else n, f) for n, f in zip(onsets, features, strict=True)]
    # Where it never speaks, it still ranks the words for the finished sketch.
    predicted = second.follow([each[min(onset, len(each) - 1) :] for onset, each in pairs])
    guessing = _answers(predicted, dictionary, silence=False)
    return [
        Answer([*[[SILENCE]] * onset, *answer.choices][: len(each)], answer.ranking)
        for (onset, each), answer in zip(pairs, guessing, strict=True)
    ]


def _answers(predicted: list[Tensor], dictionary: Dictionary, *, silence: bool = True) -> Answers:
    choices = dictionary.choices(predicted, silence=silence)
    return [
        Answer(steps, dictionary.ranking(vectors[-1]))
        for steps, vectors in zip(choices, predicted, strict=True)
    ]
