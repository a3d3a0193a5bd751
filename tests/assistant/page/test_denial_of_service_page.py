"""A squad's game, played in Chromium."""

import time

from playwright.sync_api import expect

from tablehand.rules.denial_of_service.constants import CONTEMPLATION_S
from tablehand.tools.calls import Call
from tablehand.tools.campaign import Campaign

GAME = "denial-of-service"
BUILD = {
    "archetype": ["Gun Hand"],
    "moves": ["Ghost Entry", "Vector Shift"],
    "weapons": ["Monofilament Blades", "Stun Pulse Emitter"],
    "add-ons": ["Overdrive", "Siege Mode", "Medical Protocols"],
    "tool": ["Signal Masker"],
}
COUNT_NOTES = """() => {
    const start = OscillatorNode.prototype.start;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };
}"""


def expect_health(page, name, value):
    expect(page.get_by_role("article", name=name).get_by_role("meter", name="Health")).to_contain_text(f"{value}/7")


def test_building_a_unit(serve, visit):
    page = visit(serve(GAME, sample=False).gm)
    page.get_by_role("button", name="New character").click()
    page.get_by_label("Name", exact=True).fill("Rivet")
    page.get_by_label("Player", exact=True).fill("Sam")
    for step, options in BUILD.items():
        for option in options:
            page.get_by_role("group", name=step).get_by_label(option).check()
    expect(page.get_by_label("Reinforced Plating")).to_be_disabled()
    page.get_by_label("vibe").fill("tired")
    page.get_by_role("button", name="Create character").click()
    expect(page.get_by_role("article", name="Rivet")).to_contain_text("Gun Hand · Sam")
    page.get_by_role("button", name="Sheet of Rivet").click()
    expect(page.get_by_role("dialog")).to_contain_text("tired")
    expect(page.get_by_role("row", name="Hostile Action")).to_contain_text("+242%42%17%")


def test_a_round(serve, visit):
    served = serve(GAME)
    page, players = visit(served.gm), visit(served.players)
    phase, threats = players.locator("[aria-current]"), page.get_by_role("region", name="Threats")

    threats.get_by_role("button", name="Soft move").click()
    page.get_by_label("Text").fill("a turret unfolds")
    page.get_by_label("Target").fill("Kestrel")
    page.get_by_role("dialog").get_by_label("Harm").fill("3")
    page.keyboard.press("Enter")
    expect(players.get_by_role("region", name="Threats")).to_contain_text("turret unfolds")
    expect(phase).to_have_text("Soft")

    page.get_by_role("button", name="Sheet of Bastion").click()
    page.get_by_role("button", name="Attack with Heavy Impact Gauntlets").click()
    page.get_by_label("Target").fill("Loader Bot")
    page.get_by_label("Dice", exact=True).fill("5 4")
    page.get_by_role("button", name="Roll move").click()
    expect(page.get_by_role("log")).to_contain_text("5+4, +2 Hard = 11")
    expect(phase).to_have_text("Tactical")
    expect(players.get_by_role("article", name="Bastion")).to_contain_text("Moved")
    page.get_by_role("button", name="Additional harm").click()
    page.get_by_role("button", name="An opening for an ally").click()
    page.get_by_role("group", name="opening").get_by_role("button", name="Magpie").click()
    expect(page.get_by_role("article", name="Magpie")).to_contain_text("+1 forward")
    expect(page.get_by_role("region", name="NPCs")).to_contain_text("5/8")

    page.get_by_role("button", name="Next phase").click()
    expect(threats).to_contain_text("held")
    expect(players.get_by_role("region", name="Threats")).to_have_count(0)
    threats.get_by_role("button", name="Unleash").click()
    expect_health(players, "Kestrel", 4)

    page.get_by_role("button", name="Next phase").click()
    expect(players.get_by_role("timer")).to_contain_text("4:")
    page.get_by_role("button", name="Next round").click()
    page.get_by_role("button", name="Do it anyway").click()
    expect(players.get_by_role("heading", name="Round 2")).to_be_visible()
    expect(players.get_by_role("timer")).to_have_count(0)
    expect_health(players, "Kestrel", 5)


def test_a_second_tab_follows_harm_undo_and_redo(serve, visit):
    served = serve(GAME)
    page, second = visit(served.gm), visit(served.gm)
    second.get_by_label("Chat message").fill("half typed")
    page.get_by_label("Chat message").fill("Kestrel takes five harm")
    page.get_by_role("button", name="Send").click()
    expect_health(second, "Kestrel", 2)
    expect(second.get_by_role("article", name="Kestrel")).to_contain_text("Rebooting")
    expect(second.get_by_role("log")).to_contain_text("Kestrel takes five harm")
    expect(second.get_by_label("Chat message")).to_have_value("half typed")
    second.get_by_role("button", name="Undo").click()
    expect_health(page, "Kestrel", 7)
    page.get_by_role("button", name="Redo").click()
    expect_health(second, "Kestrel", 2)


def test_a_proposal_is_settled_by_a_button_or_by_words(serve, visit):
    served = serve(GAME)
    page = visit(served.gm)
    attack = {"move": "Hostile Action", "weapon": "Stun Pulse Emitter", "dice": [1, 1]}
    served.call("roll_move", character="Kestrel", target="Quartermaster", **attack)
    page.get_by_role("group", name="Add Quartermaster").get_by_role("button", name="Yes").click()
    expect(page.get_by_role("region", name="NPCs")).to_contain_text("Quartermaster")
    served.call("roll_move", character="Solace", target="Dockhand", **attack)
    expect(page.get_by_role("group", name="Add Dockhand")).to_be_visible()
    assert "settled already" in served.ask("settle", turn=1, accept=True)["error"]
    served.ask("say", text="no")
    expect(page.get_by_role("group", name="Add Dockhand")).to_have_count(0)
    expect(page.get_by_role("region", name="NPCs")).not_to_contain_text("Dockhand")


def test_any_value_can_be_edited(serve, visit):
    page = visit(serve(GAME).gm)
    page.get_by_role("button", name="Sheet of Solace").click()
    page.get_by_role("button", name="Edit values").click()
    health = page.get_by_role("spinbutton", name="Health")
    health.fill("70")
    page.get_by_role("button", name="Save changes").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("7")
    health.fill("3")
    page.get_by_label("Inventory").fill("rope, flare")
    page.get_by_role("button", name="Save changes").click()
    expect_health(page, "Solace", 3)
    expect(page.get_by_role("log").get_by_text("GM's ruling")).to_have_count(2)
    expect(page.get_by_role("log")).to_contain_text("rope and flare")


def test_the_timer_chimes_as_it_runs_out(serve, visit):
    served = serve(GAME)
    players = visit(served.players)
    players.evaluate(COUNT_NOTES)
    players.get_by_role("main").click()
    elsewhere = Campaign(served.path, clock=lambda: time.time() - CONTEMPLATION_S + 4)
    elsewhere.play([Call("next_round"), Call("start_contemplation")])
    elsewhere.close()
    expect(players.get_by_role("status")).to_contain_text("time is up")
    assert players.evaluate("notes") == 3


def test_rules_search(serve, visit):
    page = visit(serve(GAME).gm)
    page.get_by_role("button", name="Rules").click()
    page.get_by_label("Search the rules").fill("what does Overdrive do")
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("Hostile Action")
