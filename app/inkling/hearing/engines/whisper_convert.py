"""Whisper's published weights, rewritten as the 8-bit model that CTranslate2 runs.

CTranslate2's own converter needs the `transformers` library, which is too big to bundle.
"""

import hashlib
import json
import os
import shutil
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from inkling.home import sole_use
from inkling.models.model import cache_folder
from inkling.workers.job import Report, run_job

VERSION = 2

Weights = dict[str, NDArray[np.floating]]


def converted(folder: Path) -> Path:
    """The model as CTranslate2 needs it, made the first time and kept in the user's cache."""
    if (folder / "model.bin").is_file():
        return folder
    weights = (folder / "model.safetensors").resolve()
    identity = f"{weights} {weights.stat().st_size} {weights.stat().st_mtime_ns}"
    name = f"whisper-{VERSION}-{hashlib.sha256(os.fsencode(identity)).hexdigest()[:16]}"
    target, draft = cache_folder() / name, cache_folder() / "whisper-draft"
    busy = "Whisper's model is still being prepared by another program."
    with sole_use(cache_folder() / "converting.lock", otherwise=busy, patience=300):
        if not (target / "model.bin").is_file():
            for unfinished in (draft, target):  # as a conversion that was killed leaves them
                shutil.rmtree(unfinished, ignore_errors=True)
            draft.mkdir(parents=True)
            run_job(partial(_convert, source=folder, target=draft))  # which takes torch with it
            draft.rename(target)
    return target


def _convert(report: Report, *, source: Path, target: Path) -> None:
    """Fill the empty folder `target` from a folder laid out as openai/whisper-base is."""
    from ctranslate2.specs import WhisperSpec  # this imports torch

    shape = json.loads((source / "config.json").read_bytes())
    decoding = json.loads((source / "generation_config.json").read_bytes())
    weights = load_file(source / "model.safetensors")
    spec = WhisperSpec(
        shape["encoder_layers"],
        shape["encoder_attention_heads"],
        shape["decoder_layers"],
        shape["decoder_attention_heads"],
    )
    _fill_stack(spec.encoder, weights, "model.encoder")
    _fill(spec.encoder.conv1, weights, "model.encoder.conv1")
    _fill(spec.encoder.conv2, weights, "model.encoder.conv2")
    _fill_stack(spec.decoder, weights, "model.decoder")
    spec.decoder.embeddings.weight = weights["model.decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = weights["model.decoder.embed_tokens.weight"]

    tokenizer = Tokenizer.from_file(source / "tokenizer.json").compile()
    tokens = [tokenizer.id_to_token(number) for number in range(shape["vocab_size"])]
    # Older tokenizers leave out the timestamp tokens, which are never asked for.
    # One real token is empty, and CTranslate2 knows a multilingual model by it.
    spec.register_vocabulary(
        [f"<|{n}|>" if token is None else token for n, token in enumerate(tokens)]
    )
    spec.config.suppress_ids = decoding["suppress_tokens"]
    spec.config.suppress_ids_begin = decoding["begin_suppress_tokens"]
    spec.config.alignment_heads = decoding["alignment_heads"]
    spec.config.lang_ids = sorted(decoding.get("lang_to_id", {}).values())
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _fill_stack(stack: Any, weights: Weights, name: str) -> None:
    stack.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
    _fill_norm(stack.layer_norm, weights, f"{name}.layer_norm")
    for number, layer in enumerate(stack.layer):
        at = f"{name}.layers.{number}"
        _fill_attention(layer.self_attention, weights, f"{at}.self_attn", fused=("qkv",))
        if f"{at}.encoder_attn.q_proj.weight" in weights:
            _fill_attention(layer.attention, weights, f"{at}.encoder_attn", fused=("q", "kv"))
        _fill(layer.ffn.linear_0, weights, f"{at}.fc1")
        _fill(layer.ffn.linear_1, weights, f"{at}.fc2")
        _fill_norm(layer.ffn.layer_norm, weights, f"{at}.final_layer_norm")


def _fill_attention(attention: Any, weights: Weights, name: str, *, fused: tuple[str, ...]) -> None:
    no_bias = np.zeros_like(weights[f"{name}.q_proj.bias"])  # Whisper's keys have none
    for linear, parts in zip(attention.linear, fused, strict=False):
        names = [f"{name}.{part}_proj" for part in parts]
        linear.weight = np.concatenate([weights[f"{part}.weight"] for part in names])
        linear.bias = np.concatenate([weights.get(f"{part}.bias", no_bias) for part in names])
    _fill(attention.linear[-1], weights, f"{name}.out_proj")
    _fill_norm(attention.layer_norm, weights, f"{name}_layer_norm")


def _fill(layer: Any, weights: Weights, name: str) -> None:
    layer.weight, layer.bias = weights[f"{name}.weight"], weights[f"{name}.bias"]


def _fill_norm(norm: Any, weights: Weights, name: str) -> None:
    norm.gamma, norm.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]
