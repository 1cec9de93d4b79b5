"""An SVG's XML as a tree, read within limits and without ever leaving the file."""

from codecs import BOM_UTF8
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

NAMESPACE = "http://www.w3.org/2000/svg"
MOST_ELEMENTS = 50_000
MOST_DEPTH = 100
MOST_CHARACTERS = 32_000_000  # once entities are expanded

TOO_MANY = f"it has more than {MOST_ELEMENTS:,} elements"
TOO_DEEP = f"its elements are nested more than {MOST_DEPTH} deep"


def parse(content: bytes) -> Element:
    """SVG's own elements have plain tags. Raises `ValueError` with the cause."""
    tree = _Tree(references=content.count(b"&"))
    # Expat opens nothing unless it is given a handler for external entities.
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = tree.start, tree.end
    parser.CharacterDataHandler, parser.EntityDeclHandler = tree.text, tree.declare
    try:
        parser.Parse(content.removeprefix(BOM_UTF8).lstrip(), True)
    except (expat.ExpatError, LookupError) as error:
        raise ValueError(f"it is not well-formed XML ({error})") from error
    root = tree.builder.close()
    if root.tag != "svg":
        raise ValueError("it is XML, but not an SVG picture")
    return root


class _Tree:
    def __init__(self, *, references: int) -> None:
        self.builder = TreeBuilder()
        self._references = references
        self._elements = self._depth = self._characters = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        self._depth += 1
        if self._elements > MOST_ELEMENTS:
            raise ValueError(TOO_MANY)
        if self._depth > MOST_DEPTH:
            raise ValueError(TOO_DEEP)
        # An attribute takes far more memory than its letters.
        self._grow(len(tag) + sum(32 + len(name) + len(text) for name, text in attributes.items()))
        self.builder.start(tag.removeprefix(f"{NAMESPACE} "), attributes)

    def end(self, tag: str) -> None:
        self._depth -= 1
        self.builder.end(tag.removeprefix(f"{NAMESPACE} "))

    def text(self, text: str) -> None:
        self._grow(len(text))
        self.builder.data(text)

    def declare(self, name: str, is_parameter: bool, value: str | None, *source: object) -> None:
        """Illustrator names its namespaces and styles with entities, so plain ones are allowed."""
        if value is None:
            raise ValueError(f"its entity {name[:40]!r} refers to another file")
        if is_parameter or "&" in value or len(value) * self._references > MOST_CHARACTERS:
            raise ValueError(f"its entity {name[:40]!r} holds other entities, or expands too far")

    def _grow(self, characters: int) -> None:
        self._characters += characters
        if self._characters > MOST_CHARACTERS:
            raise ValueError(f"it expands to more than {MOST_CHARACTERS:,} characters")
