"""Fitting the adapter, the weighing and the tests of a picture, all on vectors made beforehand."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from inkling_model.guesser.second.adapter import Adapter
from inkling_model.guesser.weighing import Weighing

CENTRING = 0.6  # how much of the mean sketch is taken out of each
SHARED_DECAY, OWN_DECAY = 0.06, 0.06
FOLDS = 5  # each withholds a fifth of the trained words, to stand for those that nobody trained
RIVALS = 64  # open words kept for each drawing; the rest have next to no chance
ABSENT = -1e4  # the logit of a word that is left out


@dataclass(frozen=True)
class Pictures:
    """The second look's vectors, and for each the row of its word. Trained words come first."""

    vectors: Tensor
    labels: Tensor


@dataclass(frozen=True)
class Trials(Pictures):
    """Drawings that neither look has learned from."""

    quick: Tensor  # the quick look's logits
    style: Tensor
    open_share: Tensor  # how often a drawing of this kind is to be taken for an untrained word's


def fit_adapter(pictures: Pictures, words: Tensor, *, among: Tensor) -> Adapter:
    """`words` are the trained words' vectors. Only those that `among` marks are learned from.

    The open words are left out of the softmax, or it would learn that they are never right.
    """
    adapter, kept = Adapter(len(words)), among[pictures.labels]
    vectors, labels = pictures.vectors[kept], pictures.labels[kept]
    adapter.centre.copy_(CENTRING * vectors.mean(dim=0))

    def loss(logits: Tensor, weights: Tensor, decay: float) -> Tensor:
        naming = functional.cross_entropy(logits.masked_fill(~among, ABSENT), labels)
        return naming + decay / 2 * weights.square().sum()

    shared, own, plain = adapter.shared, adapter.own, adapter.shared.detach().clone()
    _minimise([shared], lambda: loss(adapter.scores(vectors, words), shared - plain, SHARED_DECAY))
    scores = adapter.scores(vectors, words).detach()
    _minimise([own], lambda: loss(scores + adapter.bonuses(vectors), own, OWN_DECAY))
    return adapter.requires_grad_(False)


def withheld_trials(
    pictures: Pictures, trials: Trials, *, words: Tensor, priors: Tensor
) -> list[Tensor]:
    """`Weighing`'s arguments, the right answers and their weights, with some words withheld.

    Each drawing comes twice: with its word withheld from both looks, and with other words withheld.
    """
    trained, parts = trials.quick.shape[1], []
    fold_of = torch.randperm(len(words), generator=torch.Generator().manual_seed(0)) % FOLDS
    for fold in range(FOLDS):
        known = (fold_of != fold) & (torch.arange(len(words)) < trained)
        adapter = fit_adapter(pictures, words[:trained], among=known[:trained])
        rows = (fold_of[trials.labels] - fold) % FOLDS < 2
        labels, scores = trials.labels[rows], adapter.scores(trials.vectors[rows], words)
        is_open, share = ~known[labels], trials.open_share[rows]
        open_ = (scores + priors).masked_fill(known, ABSENT)
        rivals = open_.scatter(1, labels[:, None], ABSENT).topk(RIVALS).values
        parts.append(
            (
                trials.quick[rows].masked_fill(~known[:trained], ABSENT),
                scores[:, :trained].masked_fill(~known[:trained], ABSENT),
                adapter.bonuses(trials.vectors[rows]),
                torch.hstack([open_.gather(1, labels[:, None]), rivals]),
                trials.style[rows],
                torch.where(is_open, trained, labels),
                torch.where(is_open, share, 1 - share),
            )
        )
    return [torch.cat(column) for column in zip(*parts, strict=True)]


def fit_weighing(withheld: Sequence[Tensor]) -> Weighing:
    *arguments, answers, weights = withheld
    torch.manual_seed(0)
    weighing = Weighing()

    def loss() -> Tensor:
        losses = functional.nll_loss(weighing(*arguments), answers, reduction="none")
        decay = sum(each.square().sum() for each in weighing.parameters() if each.dim() > 1)
        return losses @ weights / weights.sum() + 5e-4 * decay

    _minimise(weighing.parameters(), loss, steps=80)
    return weighing.eval()


def fit_test(yes: Tensor, no: Tensor, *, decay: float) -> nn.Linear:
    """Logistic regression, in which the two kinds weigh the same."""
    test = nn.Linear(yes.shape[1], 1)

    def loss() -> Tensor:
        mistakes = functional.softplus(-test(yes)).mean() + functional.softplus(test(no)).mean()
        return mistakes + decay * test.weight.square().sum()

    _minimise(test.parameters(), loss, steps=300)
    return test.requires_grad_(False)


def _minimise(weights: Iterable[Tensor], loss: Callable[[], Tensor], *, steps: int = 30) -> None:
    optimiser = torch.optim.LBFGS(
        weights, max_iter=steps, history_size=10, line_search_fn="strong_wolfe"
    )

    def evaluate() -> Tensor:
        optimiser.zero_grad()
        value = loss()
        value.backward()
        return value

    optimiser.step(evaluate)
