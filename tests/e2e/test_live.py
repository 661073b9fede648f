"""The pages of `lusoria serve`, and the site as it serves it."""

import pytest
from playwright.sync_api import expect

from lusoria.native.server.maze.offers import from_folder, shipped
from tests.support.server import HOST_KEY, Challenger, Walker, threaded

CLEARS_THE_EXAMPLE = "LRRDDRRRRRUURLLLLcRRRx"
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def client(built_site, tmp_path):
    (tmp_path / "Vault.txt").write_text("S-o-C-E")
    offers = [*shipped(), *from_folder(tmp_path, print)]
    with threaded(built_site, tmp_path / "data", offers) as client:
        yield client


@pytest.fixture
def look(visit, client):
    def look(path, **options):
        visitor = visit(None, site=f"{client.address}/", **options)
        visitor.page.goto(client.address + path)
        return visitor

    return look


def test_the_live_page_follows_all_three_games_without_python(client, look):
    viewer = look("/live")
    page, fetched = viewer.page, []
    page.on("request", lambda request: fetched.append(request.url))
    page.get_by_role("link", name="CSV of the maze").focus()
    client.commit("RED", 624, 25)
    Walker(client.port, name=MARKUP, maze="Example Maze").walk(CLEARS_THE_EXAMPLE)
    Challenger(client.port).ask("new", email="grace@example.org")
    expect(viewer.cell("24,24")).to_have_text("25")
    expect(page.get_by_role("row").filter(has_text=MARKUP)).to_contain_text("160")
    expect(page.get_by_role("row").filter(has_text="grace")).to_be_visible()
    expect(page.get_by_text("Red opened in the bottom right corner.")).to_be_visible()
    expect(page.get_by_role("link", name="CSV of the maze")).to_be_focused()
    assert set(fetched) <= {f"{client.address}/live", f"{client.address}/icons/wheel.svg"}
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    page.context.set_offline(True)
    expect(viewer.alert).to_contain_text("not answering")
    page.context.set_offline(False)
    expect(viewer.alert).to_be_empty()


def test_a_test_world_is_shown_to_its_password(client, look):
    viewer = look("/test/?teamPassword=green")
    client.commit("GREEN", 24, 25, "/test")
    expect(viewer.cell("24,0")).to_have_attribute("aria-label", "Y1, Green 25")


def test_the_front_page_leads_to_a_replay_past_the_service_worker(client, look):
    Walker(client.port, name="Ada", maze="Example Maze").walk(CLEARS_THE_EXAMPLE)
    visitor = look("/", service_workers="allow").ready()
    page = visitor.page
    page.wait_for_selector("html[data-offline]", state="attached")
    page.wait_for_function("navigator.serviceWorker.controller")
    assert page.evaluate("fetch('/api/board/size').then((reply) => reply.text())") == "625"
    page.get_by_role("link", name="Live on this server").click()
    page.get_by_role("link", name="Replays").click()
    page.get_by_role("link", name="Replay: Ada").click()
    page.wait_for_url("**/#maze/**")
    visitor.ready().expect_status("won")


def test_the_host_unlocks_the_controls_and_uses_them(client, look):
    Walker(client.port, name="Ada", maze="Vault").walk("R")
    walkers, host = look("/live/maze").page, look("/host")
    page = host.page
    page.on("dialog", lambda dialog: dialog.accept())
    for key in ("wrong", HOST_KEY):
        page.get_by_label("Host’s key").fill(key)
        host.button("Unlock").click()
        expect(host.alert).to_contain_text("not the host’s key" if key == "wrong" else "")
    host.button("Pause Resk").click()
    expect(host.button("Resume Resk")).to_be_focused()
    assert client("GET /api/game").json["paused"]
    page.get_by_role("combobox", name="Red").select_option("RED=passive")
    host.button("Set the seats").click()
    host.button("Resume Resk").click()
    expect(host.button("Pause Resk")).to_be_visible()
    assert client("GET /api/game").json["standings"][0]["bot"] == "passive"

    expect(walkers.get_by_text("keeps this layout secret")).to_be_visible()
    host.button("Reveal the layouts").click()
    expect(walkers.get_by_role("img", name="What has been seen of Vault")).to_be_visible()
    host.check_accessible()


def test_the_host_renames_a_player_and_starts_with_a_countdown_on_the_projector(client, look):
    Walker(client.port, "a", "Ada")
    wall, host = look("/live").page, look("/host")
    page = host.page
    wall.set_viewport_size({"width": 1280, "height": 720})
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_label("Host’s key").fill(HOST_KEY)
    host.button("Unlock").click()
    name = page.get_by_label("Name for Ada #1")
    name.fill("Ada, Countess of Lovelace")
    Walker(client.port, "b", "Ada")
    expect(page.get_by_label("Name for Ada #2")).to_be_visible(timeout=20_000)
    name.press("Enter")
    shown = wall.get_by_text("Ada, Countess of Lovelace").locator("..")
    assert shown.evaluate("(n) => n.scrollHeight <= n.clientHeight + 1")
    assert shown.evaluate("(n) => n.scrollWidth <= n.clientWidth")

    page.get_by_label("Countdown").fill("600")
    host.button("Start the contest").click()
    expect(wall.get_by_role("timer")).to_contain_text("Start your bots")
    host.button("Resume all").click()
    expect(wall.get_by_role("timer")).to_be_hidden()
    assert not client("GET /api/game").json["paused"]


def test_the_hosts_page_keeps_its_key_its_place_and_its_words_right(client, look):
    for name in ("Ada", "Bob"):
        Walker(client.port, name, name)
    host, asked = look("/host"), []
    page = host.page
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    page.get_by_label("Host’s key").fill(HOST_KEY)
    host.button("Unlock").click()
    expect(page.get_by_role("link", name="CSV of the rota")).to_be_visible()
    page.get_by_role("link", name="Live", exact=True).click()
    page.get_by_role("link", name="Host", exact=True).click()
    host.button("Remove Ada #1").click()
    expect(page.locator("#maze-player-2")).to_be_focused()
    host.button("Remove Bob #2").click()
    expect(page.locator("section:focus h2")).to_have_text("Maze")
    page.get_by_label("Games").select_option("rota")
    host.button("Start the contest").click()
    expect(host.button("Resume ROTA")).to_be_visible()
    assert "ROTA" in asked[-1] and "Resk" not in asked[-1]


def test_an_old_projector_shows_all_three_games(client, look):
    for name in "ABCDEF":
        Walker(client.port, name, name)
        Challenger(client.port).ask("new", email=name)
    page = look("/live").page
    page.set_viewport_size({"width": 1024, "height": 768})
    for board in page.locator(".live-boards > *, .live-map").all():
        expect(board).to_be_in_viewport(ratio=0.99)


def test_a_route_can_be_tried_from_the_reference(look):
    route = look("/docs").page.locator("details").filter(has_text="/api/player/register")
    route.locator("summary").click()
    route.get_by_label("Authorization").fill("HTI Thanks You [abc]")
    route.get_by_label("name:").fill("Ada L")
    route.get_by_role("button", name="Send").click()
    expect(route.locator("output")).to_contain_text('202 Accepted\n{"playerId":"1","name":"Ada L"')


@pytest.mark.parametrize(("phone", "scheme"), [(True, "dark"), (False, "light")])
def test_every_page_is_accessible_and_fits(client, look, phone, scheme):
    client.commit("RED", 0, 25)
    Walker(client.port, "a", "W" * 50, "Example Maze").walk(CLEARS_THE_EXAMPLE)
    Walker(client.port, "b", "Bob", "Vault").walk("UUDDLRLR")
    for name in ("ada", "M" * 50):
        rota = Challenger(client.port)
        rota.play(rota.ask("new", email=name))
    rota.ask("next")
    client.host("pause", game="all")
    viewer = look("/live", phone=phone, color_scheme=scheme)
    for path in ("/live", "/live/maze", "/live/rota", "/live/runs", "/rules", "/host", "/docs"):
        viewer.page.goto(client.address + path)
        viewer.page.locator("details").evaluate_all(
            "all => all.slice(0, 8).map(d => d.open = true)"
        )
        viewer.check_accessible()
