"""Speech to text with Whisper, run in 8 bits by CTranslate2."""

import hashlib
import math
import os
import re
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import ctranslate2
import numpy as np
import platformdirs
from tokenizers import Tokenizer

from inkling.voice.engine import Word
from inkling.voice.sound import RATE, Sound
from inkling.voice.spectrogram import HOP, log_mel
from inkling_model.words.forms import normal_form
from inkling_model.words.lexicon import lexicon
from inkling_model.words.utterance import guesses_in

CONVERSION_VERSION = 1
WINDOW_SECONDS = 6  # it was trained on 30, but hears short speech as well in a fifth of the time
ALIGNMENT_SECONDS = 2 * HOP / RATE
BEAM = 8
# Whisper takes this as what was said just before. It names nothing that could be drawn, since
# Whisper repeats such words when it cannot make out the sound.
SETTING = "They all tried to guess what she drew. I think that it must be a"
DRAWABLE_ODDS = 10  # how much likelier, in this game, a guess is than other words that sound alike


class Whisper:
    name = "whisper"

    def __init__(self, folder: Path) -> None:
        folder = _converted(folder)
        threads = min(4, max(1, (os.cpu_count() or 1) // 2))  # the rest are the guesser's
        self._model = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", intra_threads=threads
        )
        self._tokenizer = Tokenizer.from_file(folder / "tokenizer.json").compile()
        task = "<|en|><|transcribe|>" if self._model.is_multilingual else ""
        self._start = self._encode(f"<|startoftranscript|>{task}")

    def transcribe(self, sound: Sound, *, robot_said: str = "") -> list[Word]:
        window = np.zeros(max(WINDOW_SECONDS * RATE, len(sound)), np.float32)
        window[: len(sound)] = sound * 0.5 / max(np.abs(sound).max(), 1e-4)
        features = log_mel(window, bands=self._model.n_mels)
        encoded = self._model.encode(ctranslate2.StorageView.from_array(features))
        longest = 4 + 6 * len(sound) // RATE  # tokens; more is Whisper stuck in a loop

        if robot_said:
            # Told what to expect, Whisper hears a synthetic voice's words instead of similar ones.
            prompt = self._prompt(f"{robot_said} {robot_said}")
            tokens, _ = self._readings(encoded, prompt=prompt, beam=3, longest=longest)[0]
            if set(_plain(self._tokenizer.decode(tokens))) & set(_plain(robot_said)) - {"a", "an"}:
                return self._timed(tokens, encoded=encoded, prompt=prompt, samples=len(sound))
        prompt = self._prompt(SETTING)
        beam = BEAM if len(sound) < 2 * RATE else 3  # a sentence explains itself, and costs more
        tokens = self._likeliest(self._readings(encoded, prompt=prompt, beam=beam, longest=longest))
        return self._timed(tokens, encoded=encoded, prompt=prompt, samples=len(sound))

    def _encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False).ids

    def _prompt(self, before: str) -> list[int]:
        # A card's name is text, even if it spells one of Whisper's control tokens.
        return self._encode(f"<|startofprev|> {before.replace('|', ' ')}")[:100] + self._start

    def _readings(
        self, encoded: ctranslate2.StorageView, *, prompt: list[int], beam: int, longest: int
    ) -> list[tuple[list[int], float]]:
        """Transcripts' tokens and log probabilities, the likeliest first."""
        prompt = prompt + self._encode("<|notimestamps|>")
        (result,) = self._model.generate(
            encoded,
            [prompt],
            beam_size=beam,
            num_hypotheses=beam,
            length_penalty=0,
            max_length=longest + max(longest, len(prompt)),  # it allows at most half for new ones
            return_scores=True,
        )
        return list(zip(result.sequences_ids, result.scores, strict=True))

    def _likeliest(self, readings: list[tuple[list[int], float]]) -> list[int]:
        """Readings that differ only in case, punctuation or repetition count together."""
        odds: dict[frozenset[str], float] = defaultdict(float)
        first: dict[frozenset[str], list[int]] = {}
        for tokens, score in readings:
            text = self._tokenizer.decode(tokens)
            words = frozenset(_plain(text))
            first.setdefault(words, tokens)
            odds[words] += math.exp(score) * (DRAWABLE_ODDS if _is_drawable(text) else 1)
        return first[max(odds, key=odds.__getitem__)]

    def _timed(
        self,
        tokens: list[int],
        *,
        encoded: ctranslate2.StorageView,
        prompt: list[int],
        samples: int,
    ) -> list[Word]:
        """Each word is timed by where in the sound the decoder attends as it writes it."""
        if not tokens:
            return []
        (aligned,) = self._model.align(encoded, prompt, [tokens], samples // HOP)
        first_frames = dict(reversed(aligned.alignments))
        texts = [self._tokenizer.decode([token]) for token in tokens]
        starts = [at for at, text in enumerate(texts) if at == 0 or text.startswith(" ")]
        words = [
            Word(
                text=self._tokenizer.decode(tokens[start:end]).strip(),
                began=first_frames.get(start, 0) * ALIGNMENT_SECONDS,
                confidence=math.prod(
                    aligned.text_token_probs[at] for at in range(start, end) if _plain(texts[at])
                ),
            )
            for start, end in zip(starts, [*starts[1:], len(tokens)], strict=True)
        ]
        return [word for word in words if word.text]


def _plain(text: str) -> list[str]:
    return re.findall(r"[\w']+", text.lower())


def _is_drawable(text: str) -> bool:
    """Judged by everything that can be drawn, and never by the deck, let alone the card."""
    guesses = guesses_in(text.split())
    return bool(guesses) and all(normal_form(guess.word) in lexicon().drawable for guess in guesses)


def _converted(folder: Path) -> Path:
    """The model as CTranslate2 needs it, made the first time and kept in the user's cache."""
    if (folder / "model.bin").is_file():
        return folder
    weights = (folder / "model.safetensors").resolve()
    identity = f"{weights} {weights.stat().st_size} {weights.stat().st_mtime_ns}"
    name = f"whisper-{CONVERSION_VERSION}-{hashlib.sha256(os.fsencode(identity)).hexdigest()[:16]}"
    target = platformdirs.user_cache_path("Inkling", False) / name
    if not (target / "model.bin").is_file():
        from inkling.voice.whisper_convert import convert

        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent, prefix=".converting-") as draft:
            convert(source=folder, target=Path(draft))
            target.mkdir(exist_ok=True)
            # The model goes last, so that it is never found without the rest.
            for file in sorted(Path(draft).iterdir(), key=lambda file: file.name == "model.bin"):
                file.replace(target / file.name)
    return target
