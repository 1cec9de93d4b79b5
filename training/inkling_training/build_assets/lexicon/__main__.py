"""Build the lexicon from WordNet, SCOWL, CMUdict, lists of profanity and the vocabulary."""

from pathlib import Path

import click

from inkling_model.words.entries import entries
from inkling_model.words.forms import form_of, words_of
from inkling_model.words.lexicon import PATH, Lexicon
from inkling_model.words.packed import write_packed
from inkling_training.build_assets.lexicon.compounds import add_compounds
from inkling_training.build_assets.lexicon.inflection import add_gerunds, add_plurals, add_spellings
from inkling_training.build_assets.lexicon.kinds import add_kinds, commonest_parts
from inkling_training.build_assets.lexicon.labels import read_labels
from inkling_training.build_assets.lexicon.profanity import add_profanity
from inkling_training.build_assets.lexicon.pronunciation import add_sounds
from inkling_training.build_assets.lexicon.senses import Senses
from inkling_training.build_assets.lexicon.synonyms import add_synonyms
from inkling_training.build_assets.lexicon.wordnet import WordNet

# SCOWL's lists come in sizes, from the commonest words (10) to the most obscure (95).
MEDIUM, SPELL_CHECKER = 50, 60

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
DIRECTORY = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.option("--wordnet", "database", type=DIRECTORY, default="/usr/share/wordnet")
@click.option("--scowl", type=DIRECTORY, default="/usr/share/dict/scowl")
@click.option("--cmudict", type=FILE, required=True, help="cmudict.dict")
@click.option("--rude", type=FILE, multiple=True, help="A list of profanity, a phrase a line.")
def main(database: Path, scowl: Path, cmudict: Path, rude: tuple[Path, ...]) -> None:
    labels = read_labels()
    wordnet = WordNet(database)
    vocabulary = [name for entry in entries() for name in (entry.name, *entry.other_names)]
    names = vocabulary + labels.names()
    own_words = {word for name in names for word in words_of(name)}

    english = Lexicon()
    dictionary, people = _scowl(scowl, "*-words"), _scowl(scowl, "*-upper", size=MEDIUM)
    english.words = dictionary | people | own_words
    add_plurals(english, wordnet, labels, names=names)
    american = _scowl(scowl, "english-words", "american-words")
    add_spellings(english, wordnet, american=american, people=people - dictionary)
    english.drawable = {form_of(words_of(name), english) for name in vocabulary}
    own_verbs = {word.removesuffix("ing") + end for word in own_words for end in ("", "e")}
    add_gerunds(english, wordnet, labels, common=_scowl(scowl, "*-words", size=MEDIUM) | own_verbs)
    add_profanity(english, wordnet, labels, lists=rude)

    parts = commonest_parts(wordnet, english.words)
    actions = [entry.name for entry in entries() if entry.kind == "action"]
    senses = Senses(wordnet, english, labels, actions=[a for a in actions if a.endswith("ing")])
    add_kinds(english, senses, parts=parts, people=people)
    english.uncounted |= people - dictionary - english.drawable  # paris
    add_synonyms(english, senses, parts=parts)
    add_compounds(english, senses)
    senses.add_classes()
    add_sounds(english, cmudict)
    write_packed(PATH, english)


def _scowl(folder: Path, *patterns: str, size: int = SPELL_CHECKER) -> set[str]:
    files = [path for pattern in patterns for path in folder.glob(f"{pattern}.*")]
    texts = (path.read_text("utf-8") for path in files if int(path.suffix[1:]) <= size)
    return {"".join(words_of(word)) for text in texts for word in text.split() if word[-2:] != "'s"}


if __name__ == "__main__":
    main()
