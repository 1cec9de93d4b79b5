"""BLEU, ROUGE and METEOR, for a guess as a very short caption. Most guesses have no word pairs."""

from collections.abc import Sequence
from itertools import chain
from types import SimpleNamespace

from nltk.stem import PorterStemmer
from nltk.translate.bleu_score import corpus_bleu
from nltk.translate.meteor_score import meteor_score
from rouge_score.rouge_scorer import RougeScorer

from inkling_model.words.criteria import Criterion, meets
from inkling_training.metrics.captions import Captioned, tokens

_stem = PorterStemmer().stem
_rouge = RougeScorer(["rouge1"], tokenizer=SimpleNamespace(tokenize=tokens))


def bleu(sketches: Sequence[Captioned]) -> float:
    """BLEU-1, over all the sketches together."""
    references = [[tokens(each) for each in theirs] for _, theirs in sketches]
    return float(corpus_bleu(references, [tokens(guess) for guess, _ in sketches], weights=(1,)))


def rouge(guess: str, references: Sequence[str]) -> float:
    """ROUGE-1's recall, of the reference that it recalls best."""
    return max(float(_rouge.score(each, guess)["rouge1"].recall) for each in references)


def meteor(guess: str, references: Sequence[str]) -> float:
    its, theirs = tokens(guess), [tokens(each) for each in references]

    def synsets(stem: str) -> list[SimpleNamespace]:
        """The game's WordNet in the shape of nltk's, whose METEOR asks and is answered in stems."""
        return [
            _synset(_stem(other))
            for word in its
            for other in chain(*theirs)
            if _stem(word) == stem and meets(word, other, Criterion.SYN)
        ]

    return float(meteor_score(theirs, its, wordnet=SimpleNamespace(synsets=synsets)))


def _synset(stem: str) -> SimpleNamespace:
    return SimpleNamespace(lemmas=lambda: [SimpleNamespace(name=lambda: stem)])
