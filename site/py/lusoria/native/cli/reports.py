"""`lusoria show` and `lusoria analyse`."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated

import typer

from lusoria import catalog
from lusoria.core.errors import BadInput, LusoriaError, quote
from lusoria.core.source import Source
from lusoria.core.timeline import AnyTimeline
from lusoria.core.toolkit import Options, Report
from lusoria.native.cli.inputs import load
from lusoria.runner.replies import printable

Inputs = Annotated[
    list[str],
    typer.Argument(
        metavar="INPUT",
        help="A link, a file, the text of a board or maze, or - for standard input.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object for each input.")]
AsSvg = Annotated[bool, typer.Option("--svg", help="Print the position as an SVG picture.")]
_OPTION = re.compile(r"--?[a-z][\w=-]*")
_WHOLE_LINK = re.compile(r"[^#]*#[a-z]+/\d+/[\w-]+")


def show(
    inputs: Inputs, *, as_json: AsJson = False, as_svg: AsSvg = False, options: Options
) -> None:
    """Print the position in a link, a file or a replay."""

    def report(entry: catalog.Entry, timeline: AnyTimeline, notes: bytes) -> Report:
        shown = entry.toolkit.show(timeline)
        if not as_svg:
            return shown
        svg = entry.picture(timeline, notes).encode("ascii", "xmlcharrefreplace").decode()
        return Report(svg, {**shown.facts, "svg": svg})

    _print_each(inputs, options, report, as_json)


def analyse(inputs: Inputs, *, as_json: AsJson = False, options: Options) -> None:
    """Print what the solver knows of a position."""

    def report(entry: catalog.Entry, timeline: AnyTimeline, notes: bytes) -> Report:
        return entry.toolkit.analyse(timeline, options)

    _print_each(inputs, options, report, as_json)


def _print_each(
    inputs: Sequence[str],
    options: Options,
    report_on: Callable[[catalog.Entry, AnyTimeline, bytes], Report],
    as_json: bool,
) -> None:
    sources = (source for argument in inputs for source in _one_for_each_link(load(argument)))
    for number, source in enumerate(sources, 1):
        try:
            record = catalog.read(source, options)
            entry, timeline = catalog.entry(record.game), catalog.replay(record)
            report = report_on(entry, timeline, record.notes)
        except LusoriaError as error:
            if _OPTION.fullmatch(source.text) and source.text in inputs:
                raise BadInput(f"{quote(source.text)} is neither an option nor a game.") from None
            if number > 1 or len(inputs) > 1:
                raise BadInput(f"{source.name or f'Input {number:,}'}: {error}") from None
            raise
        if record.ruling and (as_json or "svg" not in report.facts):
            text = report.text.rstrip("\n")
            report = Report(f"{text}\n{record.ruling}", {**report.facts, "ruling": record.ruling})
        link = catalog.link(record)
        if as_json:
            print(
                json.dumps(
                    {"game": entry.name, "link": link, "status": timeline.status, **report.facts}
                )
            )
        else:
            if number > 1:
                print()
            print(printable(report.text.rstrip("\n")))


def _one_for_each_link(source: Source) -> Iterator[Source]:
    """A list of links, as `new` prints, counts as that many inputs."""
    words = source.text.split() if source.data.count(b"#") > 1 else ()
    if len(words) > 1 and all(_WHOLE_LINK.fullmatch(word) for word in words):
        yield from map(Source, words)
    else:
        yield source
