"""What the page does in every game."""

import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser import Served, tabs
from tests.support.pipe import Pipe

SAMPLES = ("denial-of-service", "deniable")
MARKUP = "</script><script>window.ran=1</script><img src=x onerror=window.ran=1>"
WITH_REGATTA = (sys.executable, "-c", "import tests.support.regatta, tablehand.assistant.cli.main as m; m.main()")


@pytest.mark.parametrize("game", SAMPLES)
def test_markup_stays_text(serve, visit, game):
    served = serve(game)
    following = visit(served.gm)
    served.call("random_character", name=MARKUP)
    served.call("add_npc", name=f"<b>{MARKUP}")
    served.call("start_scene", title=MARKUP)
    served.call("add_note", text=MARKUP)
    for page in (visit(served.players), visit(served.gm), following):
        expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()
        assert page.evaluate("[window.ran, document.querySelector('#page :is(img, script)')]") == [None, None]
    expect(following.get_by_role("log")).to_contain_text(f"Noted: {MARKUP}")


def test_it_follows_another_process_and_outlives_a_restart(serve_afresh, visit):
    served = serve_afresh("denial-of-service")
    page = visit(served.gm)
    stale = page.get_by_role("alert").filter(has_text="stale")
    with Pipe(served.path) as pipe:
        pipe.call("add_npc", name="Before")
        expect(page.get_by_role("region", name="NPCs")).to_contain_text("Before")
        served.stop()
        expect(stale).to_be_visible()
        page.get_by_label("Chat message").fill("roll 2d6")
        page.keyboard.press("Enter")
        expect(page.get_by_text("Tablehand is not answering")).to_be_visible()
        expect(page.get_by_label("Chat message")).to_have_value("roll 2d6")
        pipe.call("add_npc", name="Meanwhile")
    served.start()
    expect(stale).to_have_count(0)
    expect(page.get_by_text("Tablehand is not answering")).to_have_count(0)
    expect(page.get_by_role("region", name="NPCs")).to_contain_text("Meanwhile")
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("region", name="NPCs")).not_to_contain_text("Meanwhile")


def test_a_first_run_offers_the_samples_and_every_screen_follows_the_picker(visit):
    with Served() as served:
        page, players = visit(served.gm), visit(served.players)
        expect(players.get_by_role("main")).to_contain_text("not opened a campaign")
        page.get_by_role("button", name="sample of Denial of Service").click()
        expect(players.get_by_role("article", name="Kestrel")).to_be_visible()
        expect(page.get_by_role("button", name="Kestrel takes five harm")).to_be_visible()

        page.get_by_role("button", name="Campaigns").click()
        page.get_by_label("Campaign name").fill("Cold Front")
        page.get_by_label("Game").select_option("DENIABLE")
        page.get_by_role("button", name="Start campaign").click()
        expect(players.get_by_role("heading", name="DENIABLE")).to_be_visible()
        expect(page).to_have_title("cold-front · DENIABLE · Tablehand")

        page.get_by_role("button", name="Campaigns").click()
        page.get_by_role("button", name="Open denial-of-service-sample").click()
        expect(players.get_by_role("article", name="Kestrel")).to_be_visible()
        expect(players.locator("input, select, textarea, form")).to_have_count(0)


def test_a_game_without_a_panel_gets_a_plain_one(tmp_path, visit, pytestconfig):
    options = ("--campaign", tmp_path / "race.tablehand", "--game", "regatta")
    with Served(*options, command=WITH_REGATTA, cwd=pytestconfig.rootpath) as served:
        page = visit(served.gm)
        page.get_by_role("button", name="New character").click()
        page.get_by_label("Name", exact=True).fill("Tern")
        page.get_by_label("ketch").check()
        page.get_by_role("button", name="Create character").click()
        page.get_by_role("button", name="Actions").click()
        page.get_by_role("button", name="Sail", exact=True).click()
        page.get_by_label("Dice").fill("4")
        page.keyboard.press("Enter")
        expect(page.get_by_role("region", name="Characters")).to_contain_text("4 lengths")
        page.get_by_role("button", name="Sheet of Tern").click()
        expect(page.get_by_role("dialog")).to_contain_text("ketch")


@pytest.mark.parametrize("game", SAMPLES)
def test_nothing_overflows_from_phone_to_television(serve, browser, game):
    served = serve(game)
    served.call("random_character", name="W" * 100)
    served.call("add_npc", name="M" * 90, health=900, count=20)
    served.call("start_scene", title="W" * 100)
    with tabs(browser) as visit:
        for page in map(visit, (served.gm, served.players)):
            for width, height in ((320, 640), (800, 1100), (1024, 700), (1920, 1080)):
                page.set_viewport_size({"width": width, "height": height})
                assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_it_can_be_played_by_keyboard(serve, visit):
    page = visit(serve("deniable").gm)
    page.keyboard.press("/")
    expect(page.get_by_label("Chat message")).to_be_focused()
    roll = page.get_by_role("button", name="Roll Deceive")
    for count in (1, 2):
        roll.press("Enter")
        expect(page.get_by_role("img", name="Dice")).to_have_count(count)
        expect(roll).to_be_focused()
    page.get_by_role("button", name="Undo").press("Enter")
    expect(page.get_by_role("img", name="Dice")).to_have_count(1)
    expect(page.get_by_role("button", name="Undo")).to_be_focused()


def test_a_request_that_the_page_makes_by_itself_and_loses_is_reported(serve, visit):
    page = visit(serve("deniable").gm)
    page.route("**/api/phrases*", lambda route: route.abort())
    page.reload()
    expect(page.get_by_text("Tablehand is not answering")).to_be_visible()
