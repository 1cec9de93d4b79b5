"""What the game knows of English, read from the assets the first time it is needed."""

from functools import cache

import msgspec

from inkling_assets import FOLDER
from inkling_model.words.packed import read_packed

PATH = FOLDER / "lexicon.json.gz"
VERSION = 1


class Lexicon(msgspec.Struct, kw_only=True):
    """A *word* is one token in lower case, a *form* is a name's `normal_form`, and a *sense* is
    a WordNet synset, or a name that stands for one that WordNet lacks."""

    version: int = VERSION

    words: set[str] = set()  # what a spell checker accepts
    singulars: set[str] = set()  # nouns that are nothing's plural: cat, bus, shorts
    irregular: dict[str, str] = {}  # mice: mouse
    spellings: dict[str, str] = {}  # tyre: tire
    gerunds: dict[str, str] = {}  # swim, swims, swam and swimming: swimming
    sounds: dict[str, str] = {}  # a letter for each phone, and a space between pronunciations

    drawable: set[str] = set()  # forms of the robot's vocabulary, which has every built-in card
    things: set[str] = set()  # those, and the other forms mostly used for objects and actions
    ideas: set[str] = set()  # forms mostly used as nouns, but for nothing solid: winter
    objects: set[str] = set()  # forms that only look like actions: saw, building, frying pan
    animals: set[str] = set()
    verbs: set[str] = set()  # words that as a card may mean the action: cook, hammer, but not book
    adjectives: set[str] = set()  # words mostly used as adjectives
    uncounted: set[str] = set()  # names, unspaced, that take no "a": grass, pants
    counted: set[str] = set()  # names that take one, whatever their last word: traffic jam
    unique: set[str] = set()  # forms that take "the": sun

    compounds: set[str] = set()  # forms of names of several words: sea lion, polar bear
    kinds: set[str] = set()  # those that are kinds of their last word: polar bear
    heads: set[str] = set()  # forms that often end such names: door, box, but not strawberry

    drawn: dict[str, tuple[str, ...]] = {}  # the senses that people draw for a form
    names: dict[str, tuple[str, ...]] = {}  # the other names that win a form
    parents: dict[str, tuple[str, ...]] = {}  # the classes just above a sense

    profane: set[str] = set()  # words and phrases
    profane_stems: set[str] = set()  # those that are no part of any clean word
    clean_names: set[str] = set()  # forms that only look rude: sperm whale


@cache
def lexicon() -> Lexicon:
    return read_packed(PATH, Lexicon, version=VERSION)
