"""A generator on disk: one safetensors file that also holds its words and its shape."""

from dataclasses import asdict
from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file, save

from inkling_model.artist.network import Generator, Shape
from inkling_model.artist.repertoire import FORMAT, words_of
from inkling_model.errors import InklingError
from inkling_model.files import write_atomically
from inkling_model.formats.headers import header, read_header

LARGEST = Shape(inputs=1024, width=1024, layers=4)  # the file may have come from anyone


def save_generator(generator: Generator, path: Path) -> None:
    tensors = {name: each.half().cpu() for name, each in generator.state_dict().items()}
    about = header(format=FORMAT, draws=generator.words, shape=asdict(generator.shape))
    write_atomically(path, save(tensors, metadata=about))


def load_generator(path: Path) -> Generator:
    """Read a generator onto the CPU, ready to draw."""
    words = words_of(path)
    try:
        shape, tensors = Shape(**read_header(path, newest=FORMAT)["shape"]), load_file(path)
        if any(size > getattr(LARGEST, name) for name, size in asdict(shape).items()):
            raise ValueError("no artist is this large")
        if tensors["word.weight"].shape != (len(words), shape.inputs + shape.width):
            raise ValueError("the header does not describe the weights")
        if not all(tensor.isfinite().all() for tensor in tensors.values()):
            raise ValueError("a weight is not a number")
        generator = Generator(words, shape)
        generator.load_state_dict(tensors)
    except (SafetensorError, KeyError, TypeError, ValueError, RuntimeError) as error:
        raise InklingError(f"{path} is damaged, or is not an Inkling artist") from error
    return generator.eval()
