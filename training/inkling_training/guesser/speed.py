"""How fast each look is, beside the network that it comes from."""

import os
import platform
import statistics
from collections.abc import Callable
from functools import partial
from pathlib import Path
from timeit import timeit

import numpy as np
import torch
from torch import nn

from inkling_model.formats.drawings import Drawing
from inkling_model.guesser.guesser import Guesser, Watch
from inkling_model.guesser.second.picture_encoder import PictureEncoder
from inkling_model.sketch.strokes import Sketch

POINTS = 40  # in a stroke
DRAWINGS = 256  # in the measure of throughput
VGG_16 = ((64, 2), (128, 2), (256, 3), (512, 3), (512, 3))  # channels, and convolutions


def measure(guesser: Guesser) -> dict[str, object]:
    rng, threads = np.random.default_rng(0), torch.get_num_threads()
    torch.set_num_threads(1)
    by_count = _stroke_ms(guesser, [scribble(count, rng) for count in (*range(1, 11), 200)])
    usual = statistics.median(by_count[count] for count in range(1, 11))
    paper = _paper_ms(guesser.device)
    torch.set_num_threads(threads)
    drawings = [Drawing(scribble(6, rng)) for _ in range(DRAWINGS)]
    (every_stroke,) = median_ms(partial(_rank_all, guesser, drawings), repeats=3)
    return {
        "machine": f"{platform.system()} {platform.machine()}, {os.cpu_count()} CPUs,"
        f" {torch.backends.cpu.get_cpu_capability()}, torch {torch.__version__}"
        f" on {guesser.device}",
        "threads": threads,
        "stroke_ms": usual,
        "stroke_5_ms": by_count[5],
        "stroke_200_ms": by_count[200],
        "growth": by_count[200] / by_count[5],
        "paper_ms": paper,
        "speed_up": paper / usual,
        "drawings_per_second": 1000 * len(drawings) / every_stroke,
    }


def measure_second_look(model: Path, device: torch.device) -> dict[str, object]:
    """From raw points to a vector, on one thread. The plain model is the published one."""
    rng, threads = np.random.default_rng(0), torch.get_num_threads()
    ours, plain = (PictureEncoder(model, device=device, exact=exact) for exact in (False, True))
    usual, crowded = scribble(30, rng), scribble(150, rng)
    torch.set_num_threads(1)
    looks = partial(ours, usual), partial(ours, crowded), partial(plain, usual)
    second, slowest, published = median_ms(*looks, repeats=9)
    torch.set_num_threads(threads)
    return {
        "second_ms": second,
        "second_crowded_ms": slowest,
        "second_plain_ms": published,
        "second_speed_up": published / second,
    }


def scribble(strokes: int, rng: np.random.Generator) -> Sketch:
    headings = rng.normal(scale=0.25, size=(strokes, POINTS)).cumsum(axis=1)
    headings += rng.uniform(0, 2 * np.pi, size=(strokes, 1))
    hops = 5 * np.stack([np.cos(headings), np.sin(headings)], axis=-1)
    return list(rng.uniform(0, 500, size=(strokes, 1, 2)) + hops.cumsum(axis=1))


def _stroke_ms(guesser: Guesser, sketches: list[Sketch]) -> dict[int, float]:
    """By the number of strokes, the cost of a sketch's last one when the others have been seen."""

    def draw_it_again(watch: Watch, sketch: Sketch) -> None:
        if opinion := watch.look([*sketch[:-1], sketch[-1].copy()]):
            opinion.top(5)

    jobs = [partial(draw_it_again, Watch(guesser), sketch) for sketch in sketches]
    return dict(zip(map(len, sketches), median_ms(*jobs, repeats=25), strict=True))


def _rank_all(guesser: Guesser, drawings: list[Drawing]) -> None:
    for _, opinions in guesser.after_each_stroke(drawings):
        for opinion in opinions:
            opinion.top(5)


@torch.inference_mode()
def _paper_ms(device: torch.device) -> float:
    """One step of VGG-16 at 224 pixels and an LSTM of 512 units. The weights do not matter."""
    vgg, inputs = nn.Sequential(), 3
    for channels, convolutions in VGG_16:
        for _ in range(convolutions):
            vgg.extend([nn.Conv2d(inputs, channels, kernel_size=3, padding=1), nn.ReLU()])
            inputs = channels
        vgg.append(nn.MaxPool2d(2))
    vgg.extend([nn.Flatten(), nn.Linear(512 * 7 * 7, 4096), nn.ReLU(), nn.Linear(4096, 4096)])
    network = nn.Sequential(vgg, nn.LSTM(4096, 512)).to(device)
    picture = torch.rand(1, 3, 224, 224, device=device)
    return median_ms(lambda: network(picture)[0].cpu(), repeats=5)[0]


def median_ms(*jobs: Callable[[], object], repeats: int) -> list[float]:
    """The jobs take turns, so that a busy spell on the machine slows them all alike."""
    laps = [[timeit(job, number=1) for job in jobs] for _ in range(repeats + 1)]
    return [1000 * float(median) for median in np.median(laps[1:], axis=0)]  # the first warms up
