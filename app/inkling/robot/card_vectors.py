"""The second look's vectors for a deck's own cards, made once and kept beside the model."""

import hashlib
import struct
from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from inkling.models.model import cache_folder
from inkling_model.files import write_atomically
from inkling_model.guesser.second.open_words import own_words

FORMAT = 1
VECTOR = struct.Struct("<768f")


def stored_vectors(cards: Iterable[str]) -> dict[str, list[float]]:
    """For each of the cards that is outside the vocabulary, and has been embedded."""
    vectors = {}
    for word in own_words(cards):
        with suppress(OSError, struct.error):  # a damaged one is made again
            vectors[word] = list(VECTOR.unpack(_file(word).read_bytes()))
    return vectors


def yet_to_embed(cards: Iterable[str], stored: Container[str]) -> list[str]:
    return [word for word in own_words(cards) if word not in stored]


def embed_cards(
    report: Callable[[list[str]], None], *, cards: Sequence[str], model: Path, device: str
) -> None:
    """A Job's work. The model is loaded only if there are new words, which are reported first."""
    if not (words := yet_to_embed(cards, stored_vectors(cards))):
        return
    report(words)
    from inkling_model.devices import pick_device
    from inkling_model.guesser.second.text_encoder import encode_words

    vectors = encode_words(model, words, device=pick_device(device))
    for word, vector in zip(words, vectors, strict=True):
        write_atomically(_file(word), VECTOR.pack(*vector.tolist()))


def _file(word: str) -> Path:
    """A digest names it, so that the cache holds none of a household's words."""
    digest = hashlib.sha256(word.lower().encode(errors="replace")).hexdigest()[:32]
    return cache_folder() / f"second-look-cards-{FORMAT}" / digest
