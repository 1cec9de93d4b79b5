"""From ndjson files to the shards and word vectors that the training loop reads."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from filelock import FileLock
from tqdm import tqdm

from inkling_model.errors import InklingError
from inkling_model.files import digest_of
from inkling_model.formats.drawings import Drawing, read_drawings
from inkling_model.sketch.simplify import EXTENT, simplify
from inkling_model.sketch.strokes import Sketch
from inkling_training.shards import write_shard


def pack(sources: Sequence[Path], folder: Path) -> list[Path]:
    """One shard for each file given or found in a folder. A file is packed only once."""
    files = [file for source in sources for file in _files_of(source)]
    shards = [folder / f"{digest_of(file)}.safetensors" for file in files]
    if not all(shard.exists() for shard in shards):
        with FileLock(folder / "packing.lock"):  # under torchrun, one process packs for all
            _pack_missing(dict(zip(shards, files, strict=True)))
    return shards


def _pack_missing(files: dict[Path, Path]) -> None:
    missing = {shard: file for shard, file in files.items() if not shard.exists()}
    with ProcessPoolExecutor() as pool:
        packed = pool.map(_pack_file, missing.values(), missing.keys())
        list(tqdm(packed, total=len(missing), desc="Packing", unit="file", disable=None))


def _files_of(source: Path) -> list[Path]:
    if not source.is_dir():
        return [source]
    found = sorted(source.glob("[!.]*.[nN][dD][jJ][sS][oO][nN]*"))
    if not found:
        raise InklingError(f"{source} holds no .ndjson files")
    return found


def _pack_file(file: Path, shard: Path) -> None:
    write_shard(shard, _labelled_sketches(file))


def _labelled_sketches(file: Path) -> Iterator[tuple[str, Sketch]]:
    for drawing in read_drawings(file, labelled=True):
        if drawing.sketch:
            sketch = drawing.sketch if _is_simplified(drawing) else simplify(drawing.sketch)
            yield drawing.word, sketch


def _is_simplified(drawing: Drawing) -> bool:
    """Simplifying Quick, Draw!'s simplified files again would only take time."""
    points = np.concatenate(drawing.sketch)
    return drawing.times is None and points.min() == 0 and EXTENT - 2 <= points.max() <= EXTENT
