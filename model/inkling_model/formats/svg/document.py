"""An SVG's XML as a tree, read within limits and without ever leaving the file."""

from codecs import BOM_UTF8
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

NAMESPACE = "{http://www.w3.org/2000/svg}"
MOST_ELEMENTS = 50_000
MOST_CHARACTERS = 32_000_000  # once entities are expanded
TOO_MANY = f"it has more than {MOST_ELEMENTS:,} elements"


def parse(content: bytes) -> Element:
    """SVG's own elements have plain tags. Raises `ValueError` with the cause."""
    parser = _Parser(references=content.count(b"&"))
    try:
        parser.feed(content.removeprefix(BOM_UTF8).lstrip())
        root: Element = parser.close()
    except DefusedXmlException as error:
        raise ValueError("an entity refers to another file or entity, or is too long") from error
    except (ParseError, LookupError) as error:
        raise ValueError(f"it is not well-formed XML ({error})") from error
    for element in root.iter():
        element.tag = element.tag.removeprefix(NAMESPACE)
    if root.tag != "svg":
        raise ValueError("it is XML, but not an SVG picture")
    return root


class _Parser(DefusedXMLParser):
    def __init__(self, *, references: int) -> None:
        super().__init__(target=_Tree())
        self._longest = MOST_CHARACTERS // (references + 1)

    def defused_entity_decl(self, name: str, is_parameter: bool, value: Any, *source: Any) -> None:
        """Illustrator names its namespaces and styles with entities, so plain ones are allowed."""
        if is_parameter or value is None or "&" in value or len(value) > self._longest:
            super().defused_entity_decl(name, is_parameter, value, *source)


class _Tree(TreeBuilder):
    _elements = _characters = 0

    def start(self, tag: Any, attributes: dict[Any, Any]) -> Element:
        self._elements += 1
        self._characters += len(tag) + sum(32 + len(k) + len(v) for k, v in attributes.items())
        if self._elements > MOST_ELEMENTS or self._characters > MOST_CHARACTERS:
            raise ValueError(f"{TOO_MANY} or {MOST_CHARACTERS:,} characters")
        return super().start(tag, attributes)
