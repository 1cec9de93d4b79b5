"""A network on disk: one safetensors file that also holds its words and its shape."""

from dataclasses import asdict, astuple
from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file, save

from inkling_model.errors import InklingError
from inkling_model.files import write_atomically
from inkling_model.headers import ROBOT_FORMAT, header, read_header
from inkling_model.household import HouseholdNetwork
from inkling_model.network import Network, Shape

LARGEST = 2048  # of any size in a shape, which is read from a file that anyone may have sent


def save_network(network: Network, path: Path, **more: object) -> None:
    """Write a network, its matrices in half precision, with `more` in its header."""
    tensors = {
        name: (tensor.half() if tensor.dim() > 1 else tensor).cpu().contiguous()
        for name, tensor in network.state_dict().items()
    }
    if isinstance(network, HouseholdNetwork):
        more["household"] = {"known": network.known, "lens": network.lens}
    about = header(format=ROBOT_FORMAT, words=network.words, shape=asdict(network.shape), **more)
    write_atomically(path, save(tensors, metadata=about))


def load_network(path: Path) -> Network:
    """Read a network onto the CPU, ready to guess."""
    about = read_header(path, newest=ROBOT_FORMAT)
    try:
        words, shape, tensors = about["words"], Shape(**about["shape"]), load_file(path)
        if max(astuple(shape)) > LARGEST or shape.blocks * shape.width**2 > LARGEST**2:
            raise ValueError("no robot is this large")
        if not all(tensor.isfinite().all() for tensor in tensors.values()):
            raise ValueError("a weight is not a number")
        if "household" in about:
            network: Network = HouseholdNetwork(words, shape, **about["household"])
        else:
            network = Network(words, shape)
        network.load_state_dict(tensors)
    except (SafetensorError, KeyError, TypeError, ValueError, RuntimeError) as error:
        raise InklingError(f"{path} is damaged, or is not an Inkling robot") from error
    return network.eval()
