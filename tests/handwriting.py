"""Words in a child's capitals. These letters are not the ones that the second look learned from."""

import numpy as np

# Strokes through the points of a grid, as column and row, from 00 at the top left to 48.
LETTERS = {
    "a": "08 20 48,15 35",
    "b": "00 08,00 30 42 34 04 35 46 38 08",
    "c": "41 30 10 02 06 18 38 47",
    "d": "00 08,00 20 42 46 28 08",
    "e": "40 00 08 48,04 34",
    "f": "40 00 08,04 34",
    "g": "41 30 10 02 06 18 38 47 45 25",
    "h": "00 08,40 48,04 44",
    "i": "20 28,10 30,18 38",
    "j": "30 37 28 18 06,10 40",
    "k": "00 08,40 04 48",
    "l": "00 08 48",
    "m": "08 00 25 40 48",
    "n": "08 00 48 40",
    "o": "20 11 03 06 18 38 46 43 31 20",
    "p": "08 00 30 41 43 34 04",
    "q": "20 11 03 06 18 38 46 43 31 20,26 49",
    "r": "08 00 30 41 43 34 04 48",
    "s": "41 30 10 01 03 45 47 38 18 07",
    "t": "00 40,20 28",
    "u": "00 06 18 38 46 40",
    "v": "00 28 40",
    "w": "00 18 23 38 40",
    "x": "00 48,40 08",
    "y": "00 24 40,24 28",
    "z": "00 40 08 48",
    "?": "01 10 30 42 24 26,28 28",
}


def handwritten(text, rng):
    """With a slant, a height and a steadiness of its own, in a box about 400 wide."""
    slant, height, mess = rng.normal(scale=0.15), rng.uniform(0.7, 1.6), rng.uniform(0.05, 0.3)
    strokes, drift = [], rng.normal(scale=0.5)
    for place, letter in enumerate(text.lower()):
        size, shift = rng.uniform(0.85, 1.15), (6.2 * place, drift * place + rng.normal(scale=0.5))
        for line in filter(None, LETTERS.get(letter, "").split(",")):
            points = np.array([[int(x), int(y)] for x, y in line.split()], dtype=float)
            points = (points + rng.normal(scale=mess, size=points.shape)) * size
            strokes.append((points @ [[1, 0], [slant, height]] + shift) * 400 / (6.2 * len(text)))
    return strokes
