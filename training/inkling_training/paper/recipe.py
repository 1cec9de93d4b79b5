"""From guess sequences to the paper's models, stage by stage, in a folder that can be resumed."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, inf
from pathlib import Path

import numpy as np
import torch
from torch import nn

from inkling_model.errors import InklingError
from inkling_model.rounds.sequences import GuessSequence
from inkling_model.words.forms import normal_form
from inkling_training.analysis.splitting import Split, split
from inkling_training.loop import Budget, Progress, Report, Stage, fit
from inkling_training.metrics.sequence import said_in
from inkling_training.paper.augment import Warps, random_warps
from inkling_training.paper.cnn_stages import CnnStages
from inkling_training.paper.dictionary import Dictionary, LookUp
from inkling_training.paper.losses import LOSSES, ONSET_LOSSES
from inkling_training.paper.lstm_stages import Encoded, LstmStages, batches_in
from inkling_training.paper.networks import FeatureCnn, GuessCnn, Lstm, OnsetLstm
from inkling_training.paper.run import Plan, Run
from inkling_training.paper.settings import BEST_LOSS, Settings
from inkling_training.paper.stopping import fit_until_stalled

PASSES = 40  # over the training sequences, in a stage that is given no number of steps
FEWEST_STEPS = 300  # in such a stage, since the first few dozen only warm up
CHECK_STEPS = 25  # at least, between an LSTM's scores
RATE, LOW_RATE = 1e-3, 1e-4  # of a backbone; VGG has no normalisation to bear the first


def train_paper(
    sequences: Sequence[GuessSequence],
    settings: Settings,
    *,
    folder: Path,
    look_up: LookUp,
    device: torch.device,
    report: Report,
    synthetic: bool = False,
    start_from: Path | None = None,
    minutes: float = inf,
    resume: bool = False,
) -> Run:
    """Train on 60% of the sketches and stop early by 25%. The split is the same for every seed."""
    parts = split(sequences)
    if not all(parts):
        raise InklingError("training needs at least four sketches that people guessed at")
    dictionary = Dictionary.of(parts.train, look_up)
    plan = Plan(
        settings=settings,
        synthetic=synthetic,
        categories=len({each.category for each in parts.train}),
        seen=sorted({each.sketch_id for each in (*parts.train, *parts.valid)}),
        guessed=sorted({normal_form(w) for each in parts.train for w in said_in(each) if w}),
        words=list(dictionary.words),
    )
    run = Run(folder, plan, dictionary)
    run.claim(resume=resume)
    each_stage = minutes / (len(settings.seeds) * settings.stages)
    for seed in settings.seeds:
        _Trainer(run, parts, seed, device, each_stage, report).train(start_from)
    return run


@dataclass(frozen=True)
class _Trainer:
    """Of one seed's models."""

    run: Run
    parts: Split
    seed: int
    device: torch.device
    minutes: float  # for each stage
    report: Report

    def train(self, start_from: Path | None) -> None:
        settings = self.run.plan.settings
        rate = LOW_RATE if start_from or settings.backbone == "vgg16" else RATE
        stages = CnnStages(
            self.parts.train, self.run.dictionary, batch=settings.batch, rate=rate, seed=self.seed
        )
        self._seed("cnn")
        cnn = self.run.guess_cnn().to(self.device)
        if start_from:
            cnn.backbone.start_from(start_from)
        self._fit_cnn(stages.classify(cnn), cnn)
        if settings.two_phase:
            self._phase_one(stages, cnn)
        self._fit_cnn(stages.category(cnn), cnn)
        self._fit_cnn(stages.guess(cnn), cnn)
        self._guessers(cnn)

    def _phase_one(self, stages: CnnStages, classifier: GuessCnn) -> None:
        settings = self.run.plan.settings
        self._seed("onset-cnn")
        cnn = self.run.onset_cnn().to(self.device)
        cnn.backbone.load_state_dict(classifier.backbone.state_dict())
        self._fit_cnn(stages.onset(cnn, auxiliary=settings.auxiliary), cnn)
        if waiting := [name for name in settings.two_phase if not self._done(name)]:
            lstm_stages = self._lstm_stages(cnn)
            for name in waiting:
                units, loss = settings.two_phase[name]
                self._seed(name)
                lstm = OnsetLstm(units=units).to(self.device)
                self._fit_lstm(lstm_stages.onset(name, lstm, ONSET_LOSSES[loss]), lstm)

    def _guessers(self, cnn: GuessCnn) -> None:
        """The unified models, and phase II, which is one of them that never sees a silence."""
        settings = self.run.plan.settings
        second = {"phase-two": (max(settings.units), BEST_LOSS)} if settings.two_phase else {}
        models = settings.unified | second
        if waiting := [name for name in models if not self._done(name)]:
            lstm_stages, outputs = self._lstm_stages(cnn), self.run.dictionary.width
            for name in waiting:
                units, loss = models[name]
                self._seed(name)
                lstm = Lstm(features=cnn.backbone.width, units=units, outputs=outputs)
                stages = lstm_stages.guessing_part() if name in second else lstm_stages
                self._fit_lstm(stages.guessing(name, lstm.to(self.device), LOSSES[loss]), lstm)

    def _lstm_stages(self, cnn: FeatureCnn) -> LstmStages:
        def encoded(
            sequences: Sequence[GuessSequence], warps: Warps | None = None
        ) -> list[Encoded]:
            pairs = zip(cnn.see(sequences, warps), sequences, strict=True)
            return [Encoded(features, said_in(each), each.first_guess) for features, each in pairs]

        train, rng = self.parts.train, np.random.default_rng(self.seed)
        training, copies = encoded(train), self.run.plan.settings.copies
        for _ in range(copies):
            training += encoded(train, random_warps(len(train), rng))
        return LstmStages(training, encoded(self.parts.valid), self.run.dictionary, self.seed)

    def _fit_cnn(self, stage: Stage, cnn: FeatureCnn) -> None:
        if self._done(stage.name):
            self.run.load(cnn, stage.name, self.seed)
            return
        settings = self.run.plan.settings
        budget = self._budget(settings.steps, ceil(len(self.parts.train) / settings.batch))
        self._seed(stage.name)
        fit(stage, budget=budget, folder=self._checkpoint(stage).parent, report=self._report)
        self._keep(stage, cnn)

    def _fit_lstm(self, stage: Stage, lstm: Lstm) -> None:
        settings, a_pass = self.run.plan.settings, batches_in(len(self.parts.train))
        # A checkpoint does not hold the best weights so far, so a stage that was cut starts over.
        self._checkpoint(stage).unlink(missing_ok=True)
        fit_until_stalled(
            stage,
            every=max(a_pass, CHECK_STEPS),
            budget=self._budget(settings.lstm_steps or settings.steps, a_pass),
            folder=self._checkpoint(stage).parent,
            report=self._report,
        )
        self._keep(stage, lstm)

    def _budget(self, steps: int | None, a_pass: int) -> Budget:
        return Budget(self.minutes, steps or max(PASSES * a_pass, FEWEST_STEPS))

    def _keep(self, stage: Stage, network: nn.Module) -> None:
        self.run.save(network, stage.name, self.seed)
        self._checkpoint(stage).unlink(missing_ok=True)

    def _checkpoint(self, stage: Stage) -> Path:
        return self.run.file(stage.name, self.seed).with_suffix(".checkpoint")

    def _done(self, stage: str) -> bool:
        return self.run.file(stage, self.seed).exists()

    def _seed(self, stage: str) -> None:
        """So that a stage comes out the same whichever others are trained with it."""
        torch.manual_seed(zlib.crc32(f"{self.seed} {stage}".encode()))

    def _report(self, progress: Progress) -> None:
        self.report(replace(progress, stage=f"seed {self.seed}, {progress.stage}"))
