"""`inkling robots`."""

import re
import sys
from pathlib import Path

import click

from inkling.cli import options, overwriting
from inkling.home import home
from inkling.journal.journal import Journal
from inkling.robot import forgetting
from inkling.robot.versions import Robots
from inkling_training.retraining.report import counted, listed

CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")  # a terminal obeys these, and words come from anyone


@click.group(invoke_without_command=True)
@options.as_json
@click.pass_context
def robots(context: click.Context, as_json: bool) -> None:
    """List the robot's versions, or switch, name, share and delete them, or their words."""
    context.obj = versions = Robots(home() / "robots")
    if context.invoked_subcommand is None:
        _list(versions, as_json=as_json)


def _say(line: str) -> None:
    click.echo(CONTROL.sub(" ", line))


def _all(words: list[str]) -> str:
    return listed(words, most=len(words))


def _list(versions: Robots, *, as_json: bool) -> None:
    current = versions.current()
    for robot in versions.all():
        playing, pedigree = robot.id == current.id, robot.pedigree
        if as_json:
            taught = pedigree.taught if pedigree else []
            options.print_json(
                {"id": robot.id, "name": robot.name, "playing": playing, "taught": taught}
            )
            continue
        facts = [f"{robot.added:%Y-%m-%d %H:%M}" if robot.added else "comes with Inkling"]
        if pedigree is None:
            facts.append("cannot be opened")
        elif pedigree.learned:
            facts.append(counted(len(pedigree.learned), "round"))
            facts.append("plays to win" if pedigree.goal == "win" else "guesses like the family")
            facts += [f"knows {listed(pedigree.taught)}"] if pedigree.taught else []
        line = f"{'*' if playing else ' '} {robot.name:<24} {'; '.join(facts)}"
        _say(line)
    if versions.trouble:
        click.echo(f"inkling: {versions.trouble}", err=True)


@robots.command()
@click.argument("name")
@click.pass_obj
def use(versions: Robots, name: str) -> None:
    """Let that robot play."""
    robot = versions.named(name)
    versions.adopt(robot)
    click.echo(f"{robot.name!r} now plays.")


@robots.command()
@click.pass_obj
def rollback(versions: Robots) -> None:
    """Return to the robot that played before this one."""
    click.echo(f"{versions.roll_back().name!r} now plays.")


@robots.command()
@click.argument("name")
@click.argument("new_name")
@click.pass_obj
def rename(versions: Robots, name: str, new_name: str) -> None:
    """Give a robot another name."""
    versions.rename(versions.named(name), new_name)


@robots.command()
@click.argument("name")
@click.pass_obj
def delete(versions: Robots, name: str) -> None:
    """Delete a robot for good."""
    robot = versions.named(name)
    versions.delete(robot)
    click.echo(f"Deleted. {versions.current().name!r} plays.")
    if inherited := [word for word in robot.own_words if word in versions.own_words()]:
        _say(f"Other robots know {_all(inherited)}. To remove one: inkling robots forget WORD")


@robots.command()
@click.argument("words", nargs=-1, required=True)
@click.pass_obj
def forget(versions: Robots, words: tuple[str, ...]) -> None:
    """Take WORDS that were taught here out of every robot, for good."""
    with Journal(home()) as journal:
        rounds = forgetting.forget(words, robots=versions, journal=journal)
    left_out = f" Left out of training from now on: {counted(rounds, 'round')}." if rounds else ""
    _say(f"No robot knows {_all(list(words))} any more.{left_out}")


@robots.command()
@click.argument("name")
@click.argument("file", type=options.NEW_FILE)
@overwriting.force
@click.pass_obj
def share(versions: Robots, name: str, file: Path, force: bool) -> None:
    """Write a robot to one new FILE, which holds no drawings and no players' names."""
    overwriting.refuse_to_replace(file, force=force)
    robot = versions.named(name)
    if robot.own_words:
        _say(f"It carries these words of yours: {_all(robot.own_words)}.")
        _say("To take one out: inkling robots forget WORD")
        if sys.stdin.isatty() and sys.stdout.isatty():
            click.confirm("Share it?", abort=True)
    versions.share(robot, file)


@robots.command()
@click.argument("file", type=options.FILE)
@click.option("--name", help="What to call it.  [default: the file's name]")
@click.pass_obj
def add(versions: Robots, file: Path, name: str | None) -> None:
    """Keep a robot that someone has shared."""
    robot = versions.add(file, name=name or file.stem)
    click.echo(f"Added {robot.name!r}. To let it play: inkling robots use {robot.id}")
