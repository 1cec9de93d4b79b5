"""`inkling doctor`."""

import click

from inkling.checks import run_checks
from inkling.cli import options
from inkling.home import home
from inkling_model.errors import InklingError


@click.command()
@options.as_json
def doctor(as_json: bool) -> None:
    """Check this computer's set-up, and say how to fix what is missing."""
    broken = []
    for check in run_checks(home()):
        if as_json:
            options.print_json({"check": check.name, "ok": check.ok, "detail": check.detail})
        else:
            state = "ok" if check.ok else "BROKEN" if check.needed else "missing"
            click.echo(f"{check.name:<14}{state:<9}{check.detail}")
        if check.needed and not check.ok:
            broken.append(check.name)
    if broken:
        raise InklingError(f"the {' and the '.join(broken)} must be put right")
