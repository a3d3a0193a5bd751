import pytest
from markdown_it import MarkdownIt

from tablehand.tools.chronicle import chronicle
from tests.support.tables import Play
from tests.tools.deniable.builds import IDA, roll


def test_it_reads_in_order_under_scene_headings_without_what_was_undone(tmp_path):
    play = Play(tmp_path / "Cold Harbour.db", "deniable")
    play.do("create_character", **IDA)
    play.do("start_scene", title="The quay")
    play.campaign.tell("player", "I count the guards.")
    roll(play, dice=[1, 2, 3])
    play.do("undo")
    roll(play, dice=[3, 4, 5])
    play.campaign.tell("narrator", "There are two.\n\nOne is asleep.")
    play.do("ask_oracle", question="Is he armed?", dice=[2, 5, 5])
    play.do("start_scene", title="The hold")
    play.do("add_note", text="Crate nine is empty")
    play.do("end_scene")
    play.campaign.tell("player", "I walk home.")
    assert "".join(chronicle(play.campaign)).split("\n\n") == [
        "# Cold Harbour",
        "*A story of DENIABLE, with Ida.*",
        "## Scene 2: The quay",
        "I count the guards.",
        "> Ida tests Tactics against 11 (standard): 3+4+5, +0 untrained = 12. Success.",
        "There are two.",
        "One is asleep.",
        "> “Is he armed?” Oracle, even: 2+5+5 = 12, yes from 11. Yes.",
        "## Scene 3: The hold",
        "> Noted: Crate nine is empty.",
        "## Scene 4",
        "I walk home.\n",
    ]


def test_it_serves_any_game(race):
    race.do("sail", character="Wren", dice=[4])
    assert list(chronicle(race.campaign))[1:] == [
        "\n*A story of Regatta, with Wren and Sea Holly.*\n",
        "\n## Scene 1\n",
        "\n> Wren sails 4 to 4.\n",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> &amp; ![x](y) [a]: b",
        "# *bold* _and_ `code` ~~gone~~ \\ | a |",
        "- item",
        "12. item",
        "--- x",
        "> quoted",
        "===",
    ],
)
def test_what_people_wrote_stays_text(race, text):
    race.do("start_scene", title=text)
    race.campaign.tell("player", f"    {text}\n{text}\x1b")
    tokens = MarkdownIt("js-default", {"html": True}).parse("".join(list(chronicle(race.campaign))[2:]))
    assert {token.tag for token in tokens} == {"h2", "p", ""}
    shown = [[(child.type, child.content) for child in token.children] for token in tokens if token.children]
    assert shown == [[("text", f"Scene 2: {text}")], [("text", text)], [("text", text)]]
