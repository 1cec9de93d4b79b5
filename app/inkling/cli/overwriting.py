"""No command replaces a file that the user named, unless it is told to."""

from pathlib import Path

import click

force = click.option("--force", is_flag=True, help="Replace the file if it exists.")


def refuse_to_replace(path: Path | None, *, force: bool) -> None:
    """To be called before the work, so that a refusal costs no wait."""
    if path and not force and path.exists():
        name = click.format_filename(path)
        raise click.ClickException(f"{name} already exists; choose another name, or add --force")
