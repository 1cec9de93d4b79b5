"""The findings as one page of HTML, which runs no script and asks the network for nothing."""

from base64 import b64encode

from jinja2 import Environment, PackageLoader, StrictUndefined

from inkling_assets import FONT
from inkling_model.words.criteria import Criterion
from inkling_training.analysis import published
from inkling_training.analysis.findings import Findings
from inkling_training.analysis.report import plots

NOTHING = "–"


def page(findings: Findings, *, subject: str) -> str:
    """`subject` says what was analysed, such as "the journal"."""
    templates = Environment(
        loader=PackageLoader(__name__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"percent": _percent, "decimal": _decimal, "counted": _counted}
    templates.globals |= {"plots": plots, "paper": published, "criteria": list(Criterion)}
    font = b64encode(FONT.read_bytes()).decode()
    return templates.get_template("page.html").render(found=findings, subject=subject, font=font)


def _percent(share: float | None, places: int = 1) -> str:
    return NOTHING if share is None else f"{share:.{places}%}"


def _decimal(number: float | None) -> str:
    return NOTHING if number is None else f"{number:z.2f}".replace("-", "−")


def _counted(count: int, one: str = "", several: str = "") -> str:
    """1,200, or with a noun, 1 judge and 1,200 judges."""
    noun = one if count == 1 or not one else several or f"{one}s"
    return f"{count:,} {noun}".strip()
