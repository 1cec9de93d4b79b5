"""SigLIP 2's text half: a vector for any word, in the space where its pictures lie."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from more_itertools import chunked
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from inkling_model.errors import InklingError
from inkling_model.guesser.second.transformer import opened

PROMPT = "{} drawing, easy sketch for kids"  # it needs no article, so it suits any card
TOKENS = 64  # the model was trained on texts padded to this length, and answers from the last
BATCH = 4


@torch.inference_mode()
def encode_words(
    folder: Path, words: Sequence[str], *, device: torch.device, exact: bool = False
) -> Iterator[Tensor]:
    """A unit vector for each word. The model is in memory only until the last is given."""
    try:
        tokenizer = Tokenizer.from_file(folder / "tokenizer.json").compile()
    except Exception as error:  # the library has no class of its own
        raise InklingError(f"The second look's tokenizer.json in {folder} is damaged") from error
    texts = [tokenizer.encode(PROMPT.format(word.lower())).ids[:TOKENS] for word in words]
    del tokenizer
    with opened(folder, "text_model", device=device, exact=exact) as half:
        blocks, places = half.blocks(), half.tensor("embeddings.position_embedding.weight")
        norm, head = half.norm("final_layer_norm"), half.linear("head", exact=True)
        for batch in chunked(texts, BATCH):
            rows = [half.rows("embeddings.token_embedding.weight", text) for text in batch]
            tokens = torch.stack(rows) + places
            for block in blocks:
                tokens, _ = block(tokens)
            yield from functional.normalize(head(norm(tokens[:, -1]))).cpu()
