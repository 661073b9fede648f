"""The `lusoria` command. Each command imports what only it needs when it runs."""

import glob
import io
import os
import re
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from lusoria import __version__
from lusoria.core.errors import LusoriaError
from lusoria.native.cli.export import export
from lusoria.native.cli.game_options import games_asked_about, with_game_options
from lusoria.native.cli.new import new
from lusoria.native.cli.play import goals, play
from lusoria.native.cli.reports import analyse, show
from lusoria.native.cli.serve import serve
from lusoria.native.cli.status import BAD_INPUT, BROKEN_PIPE, INTERRUPTED, complain

# An INPUT may start with a dash, as a board of empty spots does.
_DASHED_INPUTS = {"ignore_unknown_options": True}
# With a suffix or a folder, unlike a board of stars and question marks.
_WILDCARD = re.compile(r"(?=.*[*?])(.{1,250}\.\w+|.{0,250}\w[\\/]\*)")


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or a pipe in a code page that lacks most letters.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    sys.exit(run(sys.argv[1:]))


def run(arguments: Sequence[str]) -> int:
    """Carry out one command line, and return its exit status."""
    if sys.stdout is None:
        with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere):
            failure = run(arguments)
        if not failure:
            complain("Standard output is closed, so nothing was printed.")
        return failure or BROKEN_PIPE
    arguments = [each for word in arguments for each in _expanded(word)] or ["--help"]
    try:
        status = _app(arguments)(arguments, prog_name="lusoria", standalone_mode=False)
        sys.stdout.flush()
    except LusoriaError as error:
        complain(str(error))
        return BAD_INPUT
    except typer.TyperException as error:
        complain(_usage_sentence(error.format_message()))
        return BAD_INPUT
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would report the same pipe again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE
    except OSError as error:
        complain(f"Cannot use {error.filename or 'the output'}: {error.strerror or error}.")
        return BAD_INPUT
    return status or 0


def _expanded(word: str) -> list[str]:
    """The shells of Windows leave wildcards to the program."""
    if not _WILDCARD.fullmatch(word) or os.path.lexists(word):
        return [word]
    return sorted(glob.glob(word.replace("[", "[[]"))) or [word]  # noqa: PTH207


def _app(arguments: Sequence[str]) -> typer.Typer:
    app = typer.Typer(
        help="Make, read, analyse and play the games of Lusoria.",
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback()(_common_options)
    games = games_asked_about(arguments)
    app.command()(with_game_options(new, games))
    app.command(context_settings=_DASHED_INPUTS)(with_game_options(show, games))
    app.command(context_settings=_DASHED_INPUTS)(with_game_options(analyse, games))
    app.command()(with_game_options(play, games))
    app.command()(goals)
    app.command()(export)
    app.command()(serve)
    return app


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print("lusoria", __version__)
        raise typer.Exit


def _common_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version and exit.")
    ] = False,
) -> None:
    pass


def _usage_sentence(message: str) -> str:
    return " ".join(message.split()).rstrip(".").replace(". ", "; ")[:300] + " (see --help)."
