"""What a chat shows of a link to the site. Run as a module, it draws the image again.

A chat never sees the fragment, so every game's link gets this one card.
"""

from importlib import import_module
from urllib.parse import urlsplit

from lusoria.catalog import GAMES
from lusoria.shell.frame import SITE_NAME
from lusoria.ui import icons
from lusoria.ui.markup import el, join
from tooling.environment import SITE, SetupError

IMAGE = SITE / "link-preview.png"
_WIDTH, _HEIGHT = 1200, 630
_ABOUT = "Minesweeper, ROTA, mazes and Resk. Every game is a link, and every game works offline."
_STYLE = """
body { display: grid; grid-template-columns: 1fr 1fr; gap: 20px; width: 800px; margin: 24px auto; }
h1 { grid-column: 1 / -1; display: flex; justify-content: center; align-items: center; gap: 16px;
  height: 54px; font: 600 54px var(--serif); }
h1 .icon { width: 60px; height: 60px; color: var(--terracotta); stroke-width: 1.5; }
body > svg { border-radius: 18px; background: var(--stone); }
"""


def with_tags(page: bytes, url: str) -> bytes:
    """The page with its Open Graph tags. Without the site's `url` the image's is relative."""
    folder = _folder(url) if url else ""
    properties = {
        "type": "website",
        "title": SITE_NAME,
        "description": _ABOUT,
        "url": folder,
        "image": folder + IMAGE.name,
        "image:width": str(_WIDTH),
        "image:height": str(_HEIGHT),
        "image:alt": "The boards of the four games",
    }
    tags = [el("meta", property=f"og:{name}", content=v) for name, v in properties.items() if v]
    tags.append(el("meta", name="twitter:card", content="summary_large_image"))
    return page.replace(b"</head>", "\n".join((*tags, "</head>")).encode(), 1)


def _folder(url: str) -> str:
    refusal = SetupError(f"The site's address must be like https://example.org/games/, not {url}.")
    try:
        parts = urlsplit(url)
    except ValueError:
        raise refusal from None
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise refusal
    return parts.geturl().removesuffix("index.html").rstrip("/") + "/"


def _draw() -> None:
    from tooling.chromium import chromium

    sheets = [SITE / "css/shell/1-theme.css", *(SITE / f"css/{name}.css" for name in GAMES)]
    emblems = (import_module(f"lusoria.games.{name}.emblem").EMBLEM for name in GAMES)
    with chromium() as browser:
        page = browser.new_page(viewport={"width": _WIDTH, "height": _HEIGHT})
        page.set_content("<!doctype html>" + join(el("h1", icons.WHEEL, SITE_NAME), emblems))
        page.add_style_tag(content="".join(sheet.read_text("utf-8") for sheet in sheets) + _STYLE)
        page.screenshot(path=IMAGE)


if __name__ == "__main__":
    _draw()
