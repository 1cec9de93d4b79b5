"""The `inkling` command: its subcommands, and failures as one clear line."""

import sys
from importlib import import_module
from io import TextIOWrapper
from keyword import iskeyword

import click

from inkling.errors import explain

# Each is the function of that name in the module of that name. A command's module is imported
# only when it runs, so that opening the window never waits for torch.
COMMANDS = (
    *("play", "guess", "replay", "judge", "hear", "draw"),
    *("import", "export", "retrain", "robots", "analyse"),
    *("train", "evaluate", "bench", "models", "doctor"),
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        name = f"{cmd_name}_" if iskeyword(cmd_name) else cmd_name
        command: click.Command = getattr(import_module(f"inkling.cli.{name}"), name)
        return command


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(package_name="inkling-game")
@click.pass_context
def inkling(context: click.Context) -> None:
    """Pictionary with a robot teammate. With no command, opens the game."""
    if context.invoked_subcommand is None:
        context.invoke(import_module("inkling.cli.play").play)


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # whose encoding may have no emoji
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(inkling(prog_name="inkling", standalone_mode=False))
    except click.Abort:
        _fail("interrupted", status=130)
    except click.ClickException as error:
        _fail(error.format_message(), status=error.exit_code)
    except Exception as error:
        _fail(explain(error))


def _fail(message: str, *, status: int = 1) -> None:
    click.echo(f"inkling: {' '.join(message.splitlines())}", err=True)
    sys.exit(status)
