"""`lusoria serve`."""

import os
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from lusoria.core.errors import BadInput, LusoriaError, quote
from lusoria.native.cli.status import complain
from lusoria.native.files import load_file


def _option(metavar: str, about: str) -> object:
    return typer.Option(metavar=metavar, help=about, show_default=False)


def serve(
    host: Annotated[
        str, typer.Option("--host", metavar="H", help="0.0.0.0 opens it to your network.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = 8080,
    grpc_port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="Also serve the maze over gRPC."),
    ] = None,
    data: Annotated[
        str | None, _option("DIR", "Where games are kept; by default your data folder.")
    ] = None,
    mazes: Annotated[
        str | None, _option("DIR", "Offer these mazes, and keep their layouts secret.")
    ] = None,
    tokens: Annotated[
        str | None, _option("FILE", "Admit only these maze tokens, one a line.")
    ] = None,
    allow_origin: Annotated[
        list[str] | None, _option("SITE", "Let pages of this site call, as https://example.org.")
    ] = None,
    seed: Annotated[int | None, _option("N", "Fix the chance in ROTA and Resk.")] = None,
    rota_timeout: Annotated[
        str, _option("SECONDS", "End a ROTA run after this long without a move.")
    ] = "0",
    rota_endurance: Annotated[
        str, typer.Option(metavar="SECONDS", help="When one unbeaten ROTA game earns the hash.")
    ] = "3600",
    resk_order: Annotated[
        str | None, _option("A,B,C,D", "The colours in turn order; by default shuffled.")
    ] = None,
    resk_bots: Annotated[
        str | None, _option("SEATS", "Built-in bots for empty seats: BLUE=best,GREEN=starter.")
    ] = None,
    resk_clock: Annotated[
        str | None, _option("SECONDS", "End a Resk turn after this long.")
    ] = None,
    resk_pace: Annotated[
        str, typer.Option(metavar="SECONDS", help="The least that a built-in bot's turn takes.")
    ] = "0.05",
    failed_attacks: Annotated[
        str, typer.Option(metavar="costly|free", help="free is the original Resk server's rule.")
    ] = "costly",
) -> None:
    """Serve the site and the ROTA, maze and Resk bot protocols on one port."""
    import platformdirs

    from lusoria.games.resk.options import FAILED_ATTACKS
    from lusoria.games.resk.state import COLOURS
    from lusoria.native.server.launch import launch
    from lusoria.native.server.maze.offers import from_folder, shipped
    from lusoria.native.server.options import Options, read_bots, read_order, read_seconds
    from lusoria.native.server.origins import read_origin

    if grpc_port is not None:
        _check_grpc()
    if failed_attacks not in FAILED_ATTACKS:
        raise BadInput(f"Failed attacks are costly or free, not {quote(failed_attacks)}.")
    options = Options(
        seed=seed,
        rota_timeout=read_seconds(rota_timeout, "--rota-timeout"),
        rota_endurance=read_seconds(rota_endurance, "--rota-endurance"),
        tokens=None if tokens is None else _read_tokens(Path(tokens)),
        resk_order=None if resk_order is None else read_order(resk_order),
        resk_bots=None if resk_bots is None else read_bots(resk_bots),
        resk_clock=None if resk_clock is None else read_seconds(resk_clock, "--resk-clock"),
        resk_pace=read_seconds(resk_pace, "--resk-pace"),
        free_attacks=FAILED_ATTACKS[failed_attacks],
        passwords={colour: os.environ.get(f"{colour}_PASSWORD", "") for colour in COLOURS},
        host_key=os.environ.get("LUSORIA_HOST_KEY", "").strip(),
        origins=frozenset(map(read_origin, allow_origin or ())),
    )
    offers = shipped() if mazes is None else from_folder(Path(mazes), complain)
    folder = Path(data) if data else platformdirs.user_data_path("lusoria", appauthor=False)
    launch(host, port, grpc_port, folder, offers, options)


def _check_grpc() -> None:
    try:
        import_module("lusoria.native.server.maze.grpc_service")
    except ImportError:
        raise LusoriaError(
            '--grpc-port needs the extra grpc: pip install "lusoria[grpc]", or in a checkout '
            'pip install ".[grpc]".'
        ) from None


def _read_tokens(path: Path) -> dict[str, str]:
    from lusoria.native.server.maze.tokens import read_token

    tokens = {}
    for number, line in enumerate(load_file(path).text.split("\n"), 1):
        try:
            token, comment = read_token(line)
        except BadInput as error:
            raise BadInput(f"Line {number} of {path}: {error}") from None
        if token:
            tokens[token] = comment
    if not tokens:
        raise BadInput(f"{path} lists no token, so nobody could play.")
    return tokens
