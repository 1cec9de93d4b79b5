"""Made-up guesses and pictures, in the forms of WordGuess-160 and TU-Berlin."""

import json


def published(*sequences):
    """A file's text, from a sketch id, a category and the guesses for each sequence."""
    keyed = {
        f"{number:06}": {
            "file_sequence": [f"{stroke}.png" for stroke in range(1, len(guesses) + 1)],
            "no_of_strokes": len(guesses),
            "sequence": [[stroke, word or "BLANK", 0] for stroke, word in enumerate(guesses, 1)],
            "sketch_category": category,
            "sketch_id": sketch_id,
        }
        for number, (sketch_id, category, guesses) in enumerate(sequences)
    }
    return json.dumps(keyed, indent=0, ensure_ascii=False)


def write_svg(path, strokes):
    """Of a picture from `tests.pictures`."""
    outlines = (" L".join(f"{800 * x:.1f} {800 * y:.1f}" for x, y in stroke) for stroke in strokes)
    paths = "".join(f'<path d="M{outline}"/>' for outline in outlines)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'<svg viewBox="0 0 800 800"><g fill="none" stroke="black">{paths}</g></svg>')
    return path
