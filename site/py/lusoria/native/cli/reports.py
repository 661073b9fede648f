"""`lusoria show` and `lusoria analyse`."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import Annotated, Any, cast

import typer

from lusoria import catalog
from lusoria.core.errors import BadInput, LusoriaError, quote
from lusoria.core.pictures import is_picture
from lusoria.core.reading import AS, Doubt, Reading
from lusoria.core.record import Record
from lusoria.core.source import Source
from lusoria.core.timeline import AnyTimeline
from lusoria.core.toolkit import Options, Report
from lusoria.native.cli.inputs import load
from lusoria.native.cli.status import BAD_INPUT, complain, warn
from lusoria.runner.replies import printable

Inputs = Annotated[
    list[str],
    typer.Argument(
        metavar="INPUT",
        help="A link, a file, a screenshot, the text of a board or maze, or - for standard input.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object for each input.")]
AsSvg = Annotated[bool, typer.Option("--svg", help="Print the position as an SVG picture.")]
AsGame = Annotated[
    str | None,
    typer.Option("--as", metavar="GAME", help="Which game an input is for, if it fits several."),
]
Reporter = Callable[[catalog.Entry, AnyTimeline, Record[Any, Any]], Report]
_OPTION = re.compile(r"--?[a-z][\w=-]*")
_FRAGMENT = re.compile(r"#[a-z]+/\d+/[\w-]+")
_WHOLE_LINK = re.compile("[^#]*" + _FRAGMENT.pattern)


def show(
    inputs: Inputs,
    *,
    as_json: AsJson = False,
    as_svg: AsSvg = False,
    as_game: AsGame = None,
    options: Options,
) -> None:
    """Print the position in a link, a file or a replay."""

    def report(entry: catalog.Entry, timeline: AnyTimeline, record: Record[Any, Any]) -> Report:
        shown = _with_ruling(entry.toolkit.show(timeline, record.notes), record)
        if not as_svg:
            return shown
        drawn = (
            entry.picture(timeline, record.notes)
            if entry.toolkit.draws_with.isdisjoint(options)
            else entry.toolkit.draw(timeline, options)
        )
        svg = drawn.encode("ascii", "xmlcharrefreplace").decode()
        return Report(svg, {**shown.facts, "svg": svg})

    _print_each(inputs, _with_game(options, as_game), report, as_json, as_svg=as_svg)


def analyse(
    inputs: Inputs, *, as_json: AsJson = False, as_game: AsGame = None, options: Options
) -> None:
    """Print what the solver knows of a position."""

    def report(entry: catalog.Entry, timeline: AnyTimeline, record: Record[Any, Any]) -> Report:
        return _with_ruling(entry.toolkit.analyse(timeline, options, record.notes), record)

    _print_each(inputs, _with_game(options, as_game), report, as_json, is_analysis=True)


def _with_game(options: Options, game: str | None) -> Options:
    return options if game is None else {**options, AS: catalog.entry(game.lower()).name}


def _with_ruling(report: Report, record: Record[Any, Any]) -> Report:
    if not record.ruling:
        return report
    text = report.text.rstrip("\n")
    return Report(f"{text}\n{record.ruling}", {**report.facts, "ruling": record.ruling})


def _print_each(
    inputs: Sequence[str],
    options: Options,
    report_on: Reporter,
    as_json: bool,
    is_analysis: bool = False,
    as_svg: bool = False,
) -> None:
    """A bad input is reported in its turn, and the rest go on."""
    sources = ((argument, each) for argument in inputs for each in _sources(argument))
    first = list(islice(sources, 2))
    printed = number = 0
    for number, (argument, source) in enumerate(chain(first, sources), 1):
        name = isinstance(source, Source) and source.name
        label = f"{name or f'Input {number:,}'}: " if len(first) > 1 else ""
        try:
            if isinstance(source, Source) and is_picture(source.data):
                from lusoria.native.cli import screenshots

                text, facts = screenshots.report_on(source.data, options, is_analysis, as_svg)
                said = cast("list[str]", facts["warnings"])
            else:
                reading = _read(argument, source, options)
                (text, facts), said = _report(reading, options, report_on, is_analysis)
        except LusoriaError as error:
            complain(f"{label}{error}")
            continue
        if as_json:
            print(json.dumps({**facts, "input": argument}))
        else:
            for sentence in said:
                warn(label + sentence)
            print("\n" * bool(printed) + printable(text.rstrip("\n")))
        printed += 1
    if printed < number:
        raise typer.Exit(BAD_INPUT)


def _report(
    reading: Reading, options: Options, report_on: Reporter, is_analysis: bool
) -> tuple[Report, list[str]]:
    """With the warnings that its text does not hold."""
    record = reading.record
    entry, timeline = catalog.entry(record.game), catalog.replay(record)
    text, facts = report_on(entry, timeline, record)
    used = reading.used | {AS} | (entry.toolkit.analyses_with if is_analysis else set())
    used |= entry.toolkit.draws_with if "svg" in facts else set()
    said = [*reading.assumptions, *(_unused(n, reading) for n in options if n not in used)]
    common = {"game": entry.name, "link": catalog.link(record), "status": timeline.status}
    facts = {**common, **facts, "warnings": said + cast("list[str]", facts.get("warnings", []))}
    if reading.player:
        text = text.rstrip("\n") + f"\nPlayed by {reading.player}." * ("svg" not in facts)
        facts["player"] = reading.player
    return Report(text, facts), said


def _read(argument: str, source: Source | LusoriaError, options: Options) -> Reading:
    if isinstance(source, LusoriaError):
        raise source
    try:
        return catalog.interpret(source, options)
    except Doubt as doubt:
        ways = [f"--{AS} {game}" for game in doubt.games] if doubt.option == AS else []
        advice = " or ".join(ways) or f"--{doubt.option} N"
        raise BadInput(f"{str(doubt).removesuffix('.')}: give {advice}.") from None
    except LusoriaError:
        if _OPTION.fullmatch(argument) and not source.name:
            raise BadInput(f"{quote(argument)} is neither an option nor a game.") from None
        raise


def _unused(option: str, reading: Reading) -> str:
    return f"--{option} has no effect on {reading.form or 'a link'}, so it was not used."


def _sources(argument: str) -> Iterator[Source | LusoriaError]:
    """A list of links, as `new` prints, counts as that many inputs."""
    try:
        source = load(argument)
    except LusoriaError as error:
        yield error
        return
    may_be_links = not is_picture(source.data) and _FRAGMENT.search(source.text)
    words = source.text.split() if may_be_links else ()
    links = sum(bool(_WHOLE_LINK.fullmatch(word)) for word in words)
    is_one_a_line = links > 1 and len(words) == len(source.text.strip().splitlines())
    if len(words) > 1 and (links == len(words) or is_one_a_line):
        yield from map(Source, words)
    else:
        yield source
