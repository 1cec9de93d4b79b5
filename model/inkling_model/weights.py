"""A network on disk: one safetensors file that also holds its words and its shape."""

from dataclasses import asdict
from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file, save

from inkling_model.errors import InklingError
from inkling_model.files import write_atomically
from inkling_model.headers import header, read_header
from inkling_model.network import Network, Shape

FORMAT = 1


def save_network(network: Network, path: Path) -> None:
    """Write a network, its matrices in half precision."""
    tensors = {
        name: (tensor.half() if tensor.dim() > 1 else tensor).cpu().contiguous()
        for name, tensor in network.state_dict().items()
    }
    about = header(format=FORMAT, words=network.words, shape=asdict(network.shape))
    write_atomically(path, save(tensors, metadata=about))


def load_network(path: Path) -> Network:
    """Read a network onto the CPU, ready to guess."""
    about = read_header(path, newest=FORMAT)
    try:
        network = Network(about["words"], Shape(**about["shape"]))
        network.load_state_dict(load_file(path))
    except (SafetensorError, KeyError, TypeError, ValueError, RuntimeError) as error:
        raise InklingError(f"{path} is damaged, or is not an Inkling robot") from error
    return network.eval()
