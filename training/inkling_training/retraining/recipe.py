"""From a household's rounds to a new robot, which is written only if it passes its test."""

from collections.abc import Callable, Collection, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

import msgspec
import torch

from inkling_assets import GUESSER
from inkling_model.files import digest_of
from inkling_model.guesser.guesser import Guesser
from inkling_model.guesser.quick.household_layers import HouseholdNetwork
from inkling_model.guesser.quick.style_correction import habit_of
from inkling_model.guesser.quick.weights import save_network
from inkling_model.rounds.records import Entry
from inkling_training.retraining import comparison, needs, split
from inkling_training.retraining.exam import answers_of
from inkling_training.retraining.examples import (
    ROUNDS_FOR_A_WORD,
    Example,
    key,
    mark,
    sort_out,
    teachable_words,
)
from inkling_training.retraining.learning.calibration import accuracy, calibrate
from inkling_training.retraining.learning.learner import Learner
from inkling_training.retraining.pedigree import Goal, Pedigree, about
from inkling_training.retraining.rehearsal_set import (
    REHEARSAL_SET,
    RehearsalSet,
    read_rehearsal_set,
)
from inkling_training.retraining.report import Progress, Report, Score, Stage, listed

# What the lessons may cost on the rehearsal drawings. A robot that fails is tried again, weakened.
ALLOWANCES = {"win": (0.005, 0.003, 0.0015), "family": (0.008, 0.004, 0.0015)}
MOST_ASKED = 400  # held-out rounds of known words, and of new ones


@dataclass(frozen=True, kw_only=True)
class Plan:
    """Every robot grows afresh from `base`; `current` is the one that it has to beat."""

    current: Path
    out: Path
    goal: Goal = "win"
    device: str = "auto"
    base: Path = GUESSER
    rehearsal: Path = REHEARSAL_SET
    forgotten: Collection[str] = ()  # marks of the words that it may not pick up from guesses


def retrain(
    entries: Iterable[Entry], plan: Plan, *, progress: Callable[[Progress], None] = lambda _: None
) -> Report:
    """Write a robot to `plan.out` if the report says that it is adopted."""

    def tell(stage: Stage, done: float) -> None:
        progress(Progress(stage, (list(Stage).index(stage) + done) / len(Stage)))

    tell(Stage.READING, 0)
    known, previous = about(plan.base).words, about(plan.current).pedigree
    rounds = sort_out(entries, taught=previous.taught)
    # What was learned over other weights means nothing to these.
    again = [] if previous.base == digest_of(plan.base) else previous.taught
    examples = [each for each in rounds.examples if each.ours or plan.goal == "family"]
    report = Report(result="too few", rounds=len(examples), set_aside=rounds.set_aside)
    if needs.enough(examples, known, plan.goal, again=again):
        lessons = _mark_of_lessons(examples, plan)
        if lessons == previous.lessons:
            report.result = "nothing new"
        else:
            with torch.no_grad(), torch.random.fork_rng(devices=[]):
                torch.manual_seed(0)
                _Retraining(examples, plan, previous, tell).run(report, lessons)
    report.notes += needs.wanted(rounds, known, plan.goal, taught=previous.taught)
    return report


def _mark_of_lessons(examples: Sequence[Example], plan: Plan) -> str:
    told = (each.mark + (repr(each.said) if plan.goal == "family" else "") for each in examples)
    return mark(digest_of(plan.base), plan.goal, *sorted(told))


class _Retraining:
    def __init__(
        self,
        examples: Sequence[Example],
        plan: Plan,
        previous: Pedigree,
        tell: Callable[[Stage, float], None],
    ) -> None:
        self._examples, self._plan, self._previous, self._tell = examples, plan, previous, tell
        self._base = Guesser.load(plan.base, device=plan.device)
        self._current = Guesser.load(plan.current, device=plan.device)
        self._rehearsal_set: RehearsalSet = read_rehearsal_set(
            plan.rehearsal, plan.base, self._base.device
        )
        # A robot that guesses like the family is meant to make its mistakes first.
        self._within = 3 if plan.goal == "family" else 1
        known = self._base.network.words
        self._same_base = previous.base == self._rehearsal_set.base
        self._new = teachable_words(
            examples, known, again=[] if self._same_base else previous.taught
        )
        self._known, new = set(map(key, known)), set(map(key, self._new))
        self._absent = [word for word in previous.taught if key(word) not in new | self._known]
        others = [each for each in examples if key(each.word) not in new]
        self._held = split.held_out(others, learned=set(previous.learned))

    def run(self, report: Report, lessons: str) -> None:
        current = self._current.network
        learner = Learner(
            self._base,
            self._rehearsal_set,
            examples=self._examples,
            held_out=self._held,
            goal=self._plan.goal,
            previous=current if self._same_base and isinstance(current, HouseholdNetwork) else None,
            new=self._new,
            kept=self._absent if self._same_base else [],
            forgotten=self._plan.forgotten,
        )
        learner.study(self._tell)
        network = self._examine(learner, report)
        if not report.adopted:
            return
        self._describe(learner, report)
        pedigree = Pedigree(
            base=self._rehearsal_set.base,
            goal=self._plan.goal,
            taught=learner.taught,
            overheard=learner.overheard,
            learned=sorted({each.mark for each in learner.learned}),
            lessons=lessons,
        )
        save_network(network, self._plan.out, pedigree=msgspec.to_builtins(pedigree))

    def _examine(self, learner: Learner, report: Report) -> HouseholdNetwork:
        """Fill in the scores and the result, and return the network that they are of."""
        self._tell(Stage.EXAM, 0)
        learned = set(self._previous.learned)
        check, within = self._rehearsal_set.check, self._within
        testable = (some for some in learner.drawings.values() if len(some) >= ROUNDS_FOR_A_WORD)
        fresh = [each for some in testable for each in some if each.mark not in learned]
        held, fresh = (
            sorted(some, key=lambda e: (e.mark, repr(e.said)))[:MOST_ASKED]
            for some in (self._held, fresh)
        )
        held_before = answers_of(self._current, held)
        fresh_before = answers_of(self._current, fresh)
        shipped = accuracy(self._base.network, check, within=within)
        # The check's features mean nothing to a robot that grew from other weights.
        before = (
            accuracy(self._current.network, check, within=within, taught=len(self._previous.taught))
            if self._same_base
            else shipped
        )
        allowances = ALLOWANCES[self._plan.goal]
        for tried, allowance in enumerate(allowances, start=1):
            self._tell(Stage.EXAM, tried / (len(allowances) + 1))
            network = deepcopy(learner.network)
            calibrate(
                network,
                self._rehearsal_set.rehearsal,
                taught=len(learner.taught),
                allowance=allowance,
                within=within,
            )
            old = list(zip(held_before, answers_of(Guesser(network), held), strict=True))
            new = list(
                zip(fresh_before, comparison.cross_validate(learner, network, fresh), strict=True)
            )
            ours = [pair for pair in old if pair[0].example.ours]
            of_known = [pair for pair in ours if key(pair[0].example.word) in self._known]
            after = accuracy(network, check, within=within, taught=len(learner.taught))
            report.scores = [
                *comparison.naming("drawings", of_known, within),
                *comparison.naming("new words", new, comparison.NEW_WORDS_WITHIN),
                *(comparison.agreeing(old) if self._plan.goal == "family" else []),
                Score(
                    subject="general",
                    before=before,
                    after=after,
                    rounds=len(check.labels),
                    within=within,
                ),
            ]
            report.result = comparison.verdict(report.scores, shipped=shipped)
            if report.adopted:
                report.wins = comparison.wins([*new, *ours])
                break
        report.held_out = len(self._held)
        return network

    def _describe(self, learner: Learner, report: Report) -> None:
        had = set(map(key, self._previous.taught))
        report.new_words = [word for word in learner.taught if key(word) not in had]
        habits = list(dict.fromkeys(map(habit_of, learner.network.lens)))
        practised = sorted(
            {e.word for e in learner.learned if e.ours and key(e.word) in self._known}
        )
        for words, sentence in (
            (report.new_words, "It can now guess {}."),
            (habits, "It noticed that pictures here are often drawn {}."),
            (practised, "It studied how you draw {}."),
            (learner.overheard, "From your guesses it picked up {}."),
        ):
            if words:
                report.notes.append(sentence.format(listed(words)))
        if lost := [] if self._same_base else self._absent:
            report.notes.insert(
                0,
                f"It no longer knows {listed(lost, most=len(lost))}, whose rounds are gone or left"
                " out. Teach it again, or roll back to the older robot, which still does.",
            )
