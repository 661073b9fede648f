"""The time before Python is up, and what is downloaded."""

from pathlib import Path

from playwright.sync_api import expect

import lusoria.catalog


def test_the_first_screen_comes_before_python_and_keeps_a_tap(visit):
    visitor, stalled = visit(None), []
    visitor.page.route("**/*.wasm.bin", lambda route: stalled.append(route))
    visitor.page.goto(visitor.site)
    expect(visitor.page.get_by_role("progressbar")).to_be_visible()
    visitor.page.locator('.game-card[href="#mines"]').click()
    visitor.cell("4,4").click()
    assert visitor.page.locator("html[data-ready]").count() == 0
    stalled[0].continue_()
    expect(visitor.ready().cell("4,4")).to_have_attribute("data-state", "0")
    expect(visitor.page.get_by_role("progressbar")).to_be_hidden()


def test_a_game_that_cannot_be_fetched_leaves_the_one_in_hand(visit):
    visitor = visit("#mines")
    visitor.page.route("**/maze.bin", lambda route: route.abort(), times=1)
    expect(visitor.go("#maze").alert).to_contain_text("could not be fetched")
    expect(visitor.page.locator("[data-game]")).to_have_attribute("data-game", "mines")
    assert visitor.page.evaluate("location.hash") == "#maze"
    visitor.button("Retry").click()
    expect(visitor.page.locator("[data-game]")).to_have_attribute("data-game", "maze")


def test_only_the_open_game_is_loaded_and_only_from_the_site(visit, built_site):
    visitor, requested = visit(None), []
    visitor.page.context.on("request", lambda request: requested.append(request.url))
    visitor.go("#mines").cell("4,4").click()
    assert [url for url in requested if not url.startswith(visitor.site)] == []
    assert all((built_site / url.removeprefix(visitor.site)).exists() for url in requested)
    packages = {url.rpartition("/")[2] for url in requested if url.endswith(".bin")}
    assert packages == {
        f"{name}.bin" for name in ("pyodide.wasm", "pyodide.js", "startup", "core", "mines")
    }


def test_async_python_stays_on_the_stack_that_chromiums_heap_profiler_can_walk(visit):
    code = "from pyodide.ffi import can_run_sync; can_run_sync()"
    assert visit("#mines").python(code) is False


def test_the_optional_patches_take_hold(visit):
    code = """
import asyncio, os, pyscript, zipimport
loader, plain = asyncio.__loader__, zipimport.zipimporter(asyncio.__loader__.archive)
assert type(loader).__name__ == "QuickImporter"
for name in ("asyncio", "typing"):
    assert loader.get_filename(name) == plain.get_filename(name)
assert pyscript.__file__.endswith(".pyc")
str(os.listdir())"""
    assert visit().python(code) == "[]"


def test_every_module_can_be_imported_with_the_trimmed_library(visit, built_site):
    source = Path(lusoria.__file__).parent
    files = [file.relative_to(source.parent).with_suffix("") for file in source.rglob("*.py")]
    modules = [".".join(file.parts).removesuffix(".__init__") for file in files]
    left_out = ("native", "envs", "play", "__main__", "browser.boot")
    shipped = [name for name in modules if not name.removeprefix("lusoria.").startswith(left_out)]
    packs = {pack.stem for pack in built_site.glob("packages-*/*.bin")} - {"startup", "library"}
    code = f"""
from importlib import import_module
from lusoria.browser.glue import load
await load(*{sorted(packs, key=lambda pack: (pack not in lusoria.catalog.GAMES, pack))})
len([import_module(name) for name in {shipped}])"""
    assert visit().python(code) == len(shipped)
