import time
from itertools import count, groupby, islice

import pexpect
import pytest

from tablehand.assistant import shelf
from tablehand.tools.calls import Call
from tablehand.tools.campaign import Campaign
from tests.support.terminal import Terminal

UP = "\x1b[A"


@pytest.fixture
def squad():
    return shelf.start("denial-of-service", "squad", from_sample=True)


@pytest.mark.parametrize(("choice", "game"), [("1", "denial-of-service"), ("2", "deniable")])
def test_a_first_run_offers_a_sample_whose_three_suggestions_work(choice, game):
    phrases = shelf.sample(game).phrases
    with Terminal() as terminal:
        terminal.type(choice, "Three things to try", *phrases)
        for phrase in phrases:
            terminal.type(phrase)
        assert "/help lists" not in terminal.text
    campaign = Campaign(shelf.last())
    assert campaign.game.key == game
    with campaign.reading():
        assert campaign.log.standing(9)[-1].heard == phrases[0]


def test_closing_the_terminal_loses_neither_the_scene_nor_the_history(squad):
    with Terminal() as terminal:
        terminal.type("Kestrel takes five harm", "rebooting")
    with Terminal() as terminal:
        terminal.see("Lately: Kestrel takes 5 harm", "rebooting")
        terminal.type(UP, "› Kestrel takes five harm")


def test_the_timer_counts_down_and_rings_at_zero(squad):
    with Terminal() as terminal:
        terminal.see("Three things to try")
        Campaign(squad, clock=lambda: time.time() - 292).play([Call("start_contemplation")])
        terminal.see("0:0")
        assert b"\x07" not in terminal.raw
        terminal.see("Time is up.")
        terminal.until(lambda: b"\x07" in terminal.raw)


def test_slash_commands_complete_and_explain_their_mistakes(squad):
    with Terminal() as terminal:
        terminal.type("/harm Kestrel 1 armour_piercing", "Kestrel takes 1")
        terminal.type("/harm Kestrel", "harm is missing")
        terminal.type("/undoo", "did you mean /undo")
        terminal.child.send("how is Kes\t")
        terminal.see("how is Kestrel")
        terminal.child.send("\x03")
        terminal.type("/help roll_move", "/roll_move character move")
        terminal.child.send("\x04")
        assert terminal.child.expect_exact(pexpect.EOF) == 0


@pytest.mark.parametrize("game", ["denial-of-service", "deniable"])
def test_the_guided_dialogue_makes_a_legal_character(game):
    campaign = Campaign(shelf.start(game, "empty"))
    with Terminal(rows=300) as terminal:
        terminal.type("/new Zoë O'Neil")
        if not campaign.game.solo:
            terminal.type("Ana")
        terminal.type("99", "There is no option")
        for _, steps in groupby(campaign.game.build_steps, lambda step: step.options):
            numbers = count(1)  # a list that is asked about again keeps its numbers
            for step in steps:
                terminal.type(" ".join(map(str, islice(numbers, step.picks))) if step.options else "")
        terminal.until(lambda: campaign.refresh() and campaign.state.characters)
    assert campaign.state.characters[0].name == "Zoë O'Neil"


def test_markup_and_escapes_in_users_text_stay_text(squad):
    text = "[bold red]*x*[/] \x1b]0;owned\x07\x1b[2J"
    Campaign(squad).play([Call("add_note", {"text": text}), Call("rename", {"character": "Kestrel", "name": "[/b]"})])
    with Terminal(columns=400) as terminal:
        terminal.see(r"[bold red]*x*[/] \u001b]0;owned\u0007\u001b[2J", "[/b]  ")
        assert b"\x1b]0;owned" not in terminal.raw


def test_typing_goes_on_without_a_microphone(squad, monkeypatch):
    monkeypatch.setenv("TABLEHAND_MICROPHONE", "no such microphone")
    with Terminal("listen", columns=400) as terminal:
        terminal.see("Typing still works.")
        terminal.type("Kestrel takes two harm", "health 5")
        assert "Traceback" not in terminal.text


def test_the_panel_shows_the_npcs_who_are_up_and_whose_picks_are_open(squad):
    attack = {"character": "Bastion", "move": "Hostile Action", "weapon": "gauntlets", "dice": [6, 6]}
    guards = Call("add_npc", {"name": "Picket", "count": 3, "health": 2})
    Campaign(squad).play([guards, Call("roll_move", attack | {"target": "Picket 2"})])
    with Terminal(columns=80, rows=24) as terminal:
        terminal.see("Picket 1 (2/2)  Picket 3 (2/2)", "Picks are open for Bastion")
        assert terminal.text.count("Kestrel") == 1  # the greeting does not repeat the panel


def test_help_and_quit_need_no_slash_and_the_builder_can_be_left(squad):
    with Terminal() as terminal:
        terminal.type("help", "/random")
        terminal.type("/new", "Name ›")
        terminal.child.send("\x03")
        terminal.see("no character was made")
        terminal.until(lambda: terminal.text.endswith("\n›"))
        terminal.child.send("quit\r")
        assert terminal.child.expect_exact(pexpect.EOF) == 0


def test_play_goes_on_when_the_history_cannot_be_saved(squad):
    history = shelf.history_file(Campaign(squad))
    history.symlink_to(history.with_name("missing") / "history")
    with Terminal() as terminal:
        terminal.type("Kestrel takes two harm", "health 5")
        assert "Traceback" not in terminal.text
