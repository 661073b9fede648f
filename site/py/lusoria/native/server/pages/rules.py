"""`/rules`: how each game is played over HTTP, with this server's own address."""

from lusoria.core.text import counted
from lusoria.games.resk.state import LAST_ROUND, OPENING_POOL
from lusoria.games.rota.challenge import GAMES_TO_WIN
from lusoria.games.rota.state import SLIDES_TO_SURVIVE
from lusoria.native.server.pages import frame
from lusoria.native.server.rota.protocol import PATH
from lusoria.native.server.server_state import ServerState
from lusoria.ui.markup import Content, Markup, el
from lusoria.ui.widgets import table

_MAZE = (
    "A maze is made of tiles, each with up to four doors: Up, Right, Down and Left. You see the "
    "tile you stand on and those behind its doors, and never any coordinates.",
    "Every door works both ways. Some are portals, which look like any other door but lead far "
    "away. Walking into a wall leaves you where you are.",
    "The first time you step on a tile, its reward goes into your hand. On a collection point, "
    "collect to move your hand into your bag.",
    "On an exit you may leave. Your bag is added to your score, and what is in your hand is lost.",
    "You may write one number, a tag, on each tile.",
    "Each maze can be played once. Forget erases your name and score and lets you start again; "
    "it is the only way out of a maze besides an exit.",
    "The most points wins, and then the fewest calls. Forget does not reset your calls.",
)
_ROTA = (
    "Spots 1 to 9 are numbered row by row; 5 is the hub and the rest are the rim. Place your three "
    "pieces, then slide one at a time to an empty neighbour.",
    "Three in a row wins, through the hub or along the rim. The computer never errs.",
    f"Survive {SLIDES_TO_SURVIVE} slides and ask for the next game; asking sooner ends the run. "
    f"After {GAMES_TO_WIN} games in a row you get the hash.",
)
_RESK = (
    f"Four colours share 25 by 25 tiles. Open with {OPENING_POOL} troops on an empty corner. After "
    "that, each turn brings one new troop for each tile you own.",
    "Moves and commits wait in a queue. The commit that empties your pool runs the queue and ends "
    "your turn, so send it last. Cards act at once, and cost the cash that captures earn.",
    f"The most tiles after round {LAST_ROUND} wins.",
    "The host gives you a password. It also opens your own test world: put /test before /api, and "
    "watch it at /test/?teamPassword=PASSWORD.",
)


def rules(server: ServerState, address: str) -> frame.WebPage:
    token = "-H 'Authorization: HTI Thanks You [any-secret]'"
    offers = ((o.name, f"{o.tiles:,}", f"{o.reward:,}") for o in server.maze.offers.values())
    maze = _game(
        "maze",
        "Maze",
        (*_MAZE, _grpc(server.grpc_port)) if server.grpc_port else _MAZE,
        f"curl -X POST {token} '{address}/api/player/register?name=Ada'",
        f"curl {token} {address}/api/mazes/all",
        f"curl -X POST {token} '{address}/api/mazes/enter?mazeName=NAME'",
        f"curl -X POST {token} '{address}/api/maze/move?direction=Right'",
    )
    mazes = frame.panel("The mazes", table(("Name", "Tiles", "Points"), offers))
    rota = _game(
        "rota",
        "ROTA",
        (*_ROTA, _endurance(server.rota.endurance)),
        f"curl -c jar '{address}{PATH}?request=new&email=ada@example.org'",
        f"curl -b jar '{address}{PATH}?request=place&location=2'",
    )
    resk = _game(
        "resk",
        "Resk",
        _RESK,
        f"curl {address}/api/teams/current",
        f"curl -d 'teamPassword=PASSWORD&locationId=0&amount=25' {address}/api/troops/add",
    )
    return frame.WebPage("Rules", el("div", maze, mazes, rota, resk, class_="live-prose"))


def _grpc(port: int) -> Content:
    proto = el("a", "maze.proto", href="/maze.proto")
    return f"The same game is served over gRPC on port {port}, without TLS: see ", proto, "."


def _endurance(seconds: float) -> str:
    length = f"{seconds:g} s" if seconds % 60 else counted(int(seconds // 60), "minute")
    return f"Or stay unbeaten in one game for {length}: its move replies then carry the hash."


def _game(name: str, title: str, sentences: tuple[Content, ...], *commands: str) -> Markup:
    links = (
        el("a", f"{title}’s routes", href=f"/docs#{name}"),
        el("a", f"Play {title}", href=f"/#{name}"),
    )
    points = el("ul", (el("li", sentence) for sentence in sentences))
    return el(
        "div", frame.panel(title, points, el("pre", "\n".join(commands)), tools=links), id=name
    )
