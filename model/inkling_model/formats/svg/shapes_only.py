"""A copy of an SVG with nothing but groups and shapes, whose cost to trace is known.

svgelements expands `use` and style sheets without limit, and paints masks, markers and symbols
where they are defined. So it is shown only this copy.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from xml.etree.ElementTree import Element

from more_itertools import ilen

from inkling_model.formats.svg.document import MOST_ELEMENTS, TOO_MANY

MOST_DEPTH = 100
MOST_SHAPES = 20_000
MOST_NUMBERS = 2_000_000  # in outlines and transforms, counting each command as one
MOST_CHARACTERS = 16_000_000  # in the copy
LONGEST_VALUE = 60  # of a length or a colour

GROUPS = {"svg": "svg", "g": "g", "a": "g", "switch": "g", "use": "g"}
SHAPES = ("path", "line", "polyline", "polygon", "rect", "circle", "ellipse")
PAINT = (
    *("display", "visibility", "opacity", "color", "background", "background-color"),
    *("fill", "fill-opacity", "fill-rule", "stroke", "stroke-opacity", "stroke-width"),
)
PLACE = (
    *("x", "y", "width", "height", "viewBox", "preserveAspectRatio"),
    *("x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "ry"),
)
XLINK = "{http://www.w3.org/1999/xlink}href"
TOKEN = re.compile(r"[A-Za-z]|\d+\.?\d*|\.\d+")

Style = dict[str, str]


def shapes_only(root: Element) -> Element:
    """Raises `ValueError` as soon as the copy passes a limit."""
    return next(_Copier(root).copies(root, depth=1, inherited=0), Element("svg"))


class _Copier:
    def __init__(self, root: Element) -> None:
        self._named = {element.get("id"): element for element in root.iter()}
        self._sheet = _sheet("".join(style.text or "" for style in root.iter("style")))
        self._elements = self._shapes = self._numbers = self._characters = 0

    def copies(self, source: Element, *, depth: int, inherited: int) -> Iterator[Element]:
        """One copy, or none if it is not painted. Each pays for the transforms above it too."""
        self._spend(source, depth=depth)
        if source.tag not in GROUPS and source.tag not in SHAPES:
            return
        paint = self._paint(source)
        if paint.get("display") == "none" or re.fullmatch(r"0?\.?0+%?", paint.get("opacity", "")):
            return
        copy = _bare(source, paint)
        inherited += _count(copy.get("transform", ""))
        self._numbers += inherited + _count(copy.get("d", ""))
        self._shapes += source.tag in SHAPES
        if self._shapes > MOST_SHAPES:
            raise ValueError(f"it has more than {MOST_SHAPES:,} shapes")
        if self._numbers > MOST_NUMBERS:
            raise ValueError(f"its outlines have more than {MOST_NUMBERS:,} numbers")
        if source.tag in GROUPS:
            for child in self._used(source) if source.tag == "use" else source:
                # A list, since `extend` hides an error that is raised within a generator.
                copy.extend(list(self.copies(child, depth=depth + 1, inherited=inherited)))
        yield copy

    def _spend(self, source: Element, *, depth: int) -> None:
        self._elements += 1
        self._characters += sum(1 + len(value) for value in source.attrib.values())
        if depth > MOST_DEPTH:
            raise ValueError(
                f"it is nested more than {MOST_DEPTH} deep, or a `use` refers to itself"
            )
        if self._elements > MOST_ELEMENTS or self._characters > MOST_CHARACTERS:
            raise ValueError(f"{TOO_MANY} or 16 MB, once each `use` is expanded")

    def _paint(self, source: Element) -> Style:
        paint = {name: value.strip() for name in PAINT if (value := source.get(name))}
        classes = [f".{name}" for name in source.get("class", "").split()]
        qualified = [source.tag + name for name in classes]
        for selector in ("*", source.tag, *classes, *qualified, f"#{source.get('id')}"):
            paint |= self._sheet.get(selector, {})
        paint |= _style(source.get("style", ""))
        return {name: value for name, value in paint.items() if value != "inherit"}

    def _used(self, use: Element) -> list[Element]:
        link = use.get("href") or use.get(XLINK, "#")
        if not link.startswith("#"):
            raise ValueError("a `use` refers to another file; save the picture as one file")
        target = self._named.get(link[1:])
        if target is None:
            return []
        if target.tag != "symbol":
            return [target]
        size = {name: value for name in ("width", "height") if (value := use.get(name))}
        viewport = Element("svg", target.attrib | size)
        viewport.extend(target)
        return [viewport]


def _bare(source: Element, paint: Style) -> Element:
    place = {name: value for name in PLACE if (value := source.get(name)) not in (None, "auto")}
    values = {name: value[:LONGEST_VALUE] for name, value in (place | paint).items() if value}
    transform = source.get("transform", "")
    if len(transform) > 10 * LONGEST_VALUE:
        raise ValueError(f"a transform is longer than {10 * LONGEST_VALUE} characters")
    if source.tag == "use":
        transform += f" translate({values.pop('x', 0)}, {values.pop('y', 0)})"
    if transform:
        values["transform"] = transform
    if source.tag not in ("path", "polyline", "polygon"):
        return Element(GROUPS.get(source.tag, source.tag), values)
    outline = source.get("d", "")
    if source.tag != "path" and (points := source.get("points", "").strip()):
        outline = f"M{points}z" if source.tag == "polygon" else f"M{points}"
    # svgelements searches back for the last move at every close, which takes quadratic time.
    return Element("path", values, d=re.sub(r"[zZ](?=[\s,]*[^\s,mM])", "z m0 0", outline))


def _sheet(css: str) -> dict[str, Style]:
    """The paint that each selector sets. Only those of one element, class or id ever match."""
    sheet: dict[str, Style] = defaultdict(dict)
    css = re.sub(r"/\*.*?(\*/|$)", "", css, flags=re.DOTALL)
    if css.count("}") + css.count(",") > MOST_ELEMENTS:
        raise ValueError(f"its style sheet has more than {MOST_ELEMENTS:,} rules")
    for rule in css.split("}"):
        selectors, _, declarations = rule.partition("{")
        style = _style(declarations)
        for selector in selectors.split(","):
            sheet[selector.strip()] |= style
    return sheet


def _style(declarations: str) -> Style:
    pairs = (declaration.partition(":") for declaration in declarations.split(";", maxsplit=500))
    style = {name.strip(): value.partition("!")[0].strip() for name, _, value in pairs}
    return {name: style[name] for name in PAINT if name in style}


def _count(text: str) -> int:
    return ilen(islice(TOKEN.finditer(text), MOST_NUMBERS + 1))
