"""Build the tree of nouns that the matching criteria use, from WordNet and the lexicon."""

from collections import defaultdict
from pathlib import Path

import click

from inkling_model.words.forms import normal_form, words_of
from inkling_model.words.lexicon import lexicon
from inkling_model.words.packed import write_packed
from inkling_model.words.taxonomy import PATH, Taxonomy
from inkling_training.build_assets.lexicon.wordnet import WordNet, classes_of, id_of, names_of

DIRECTORY = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.option("--wordnet", "database", type=DIRECTORY, default="/usr/share/wordnet")
def main(database: Path) -> None:
    wordnet, english = WordNet(database), lexicon()
    senses = defaultdict(set)
    for lemma, synsets in wordnet.senses["n"].items():
        form = normal_form(lemma)
        # Many of WordNet's nouns are Latin names and the like, which nobody guesses.
        is_plain = lemma.isalpha() and any(lemma in names_of(synset) for synset in synsets)
        if is_plain or english.words.issuperset(words_of(lemma)) or form in english.drawn:
            senses[form].update(synsets)

    tree = Taxonomy(senses={form: tuple(sorted(map(id_of, senses[form]))) for form in senses})
    waiting = set().union(*senses.values())
    while waiting:
        synset = waiting.pop()
        above = classes_of(synset)
        tree.hypernyms[id_of(synset)] = tuple(map(id_of, above))
        waiting.update(parent for parent in above if id_of(parent) not in tree.hypernyms)
    write_packed(PATH, tree)


if __name__ == "__main__":
    main()
