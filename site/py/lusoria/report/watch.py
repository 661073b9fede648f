"""A page that plays one game. Python cannot start in a page from disk, so it holds pictures."""

import json
import zlib
from base64 import b64encode

from lusoria import catalog
from lusoria.report.page import document, note
from lusoria.runner.results import GameResult
from lusoria.ui.markup import Markup, el

_PICTURE_CHARACTERS = 2_000_000
_FEWEST_PICTURES = 12
_SCRIPT = """
const [board, play, bar, count] = ["board", "play", "bar", "count"].map((id) =>
  document.getElementById(id));
const packed = Uint8Array.from(atob(board.dataset.frames), (each) => each.charCodeAt(0));
const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
const frames = await new Response(unpacked).json();
let timer = 0;
function show(index) {
  bar.value = index;
  board.innerHTML = frames[index][1];
  count.textContent = `${frames[index][0]} / ${frames.at(-1)[0]}`;
}
function pause() {
  clearInterval(timer);
  timer = 0;
  play.textContent = "Play";
}
function start() {
  if (bar.value === bar.max) show(0);
  play.textContent = "Pause";
  const step = () => (bar.value === bar.max ? pause() : show(bar.valueAsNumber + 1));
  timer = setInterval(step, Math.min(600, 20000 / frames.length));
}
play.onclick = () => (timer ? pause() : start());
bar.oninput = () => {
  pause();
  show(bar.valueAsNumber);
};
show(0);
if (!matchMedia("(prefers-reduced-motion: reduce)").matches) start();
"""


def watch_page(result: GameResult, replay: str) -> str:
    """It lies one folder below the report. `replay` leads from there to the game's file."""
    record = result.record
    entry, timeline = catalog.GAMES[record.game], catalog.replay(record)
    last = len(timeline.moves)
    room = max(_PICTURE_CHARACTERS // len(entry.picture(timeline.seek(last))), _FEWEST_PICTURES)
    moves = [*range(0, last, last // room + 1), last]
    frames = [(move, entry.picture(timeline := timeline.seek(move))) for move in moves]
    packed = b64encode(zlib.compress(json.dumps(frames).encode())).decode()
    seats = zip(entry.arena.seat_titles or entry.arena.seats, result.bots, strict=False)
    winners = ", ".join(bot for bot, won in zip(result.bots, result.won, strict=True) if won)
    title = f"Game {result.game}: {(', ' if result.bots[2:] else ' against ').join(result.bots)}"
    body = el(
        "main",
        el("h1", title),
        note(" · ".join(f"{bot} is {seat}" for seat, bot in seats) if result.bots[1:] else ""),
        el("div", id="board", data_frames=packed),
        el(
            "div",
            el("button", "Play", id="play"),
            el("input", id="bar", type="range", max=len(moves) - 1, value=0, aria_label="Move"),
            el("span", id="count"),
            class_="controls",
        ),
        el("p", result.reason or f"{winners or 'Nobody'} won."),
        note(
            el("a", "The report", href="../index.html"),
            " · ",
            el("a", "The replay file", href=replay, download=True),
            ", to drop on any Lusoria page",
        ),
        el("script", Markup(_SCRIPT), type="module"),
        class_="watch",
    )
    return document(title, body, _SCRIPT)
