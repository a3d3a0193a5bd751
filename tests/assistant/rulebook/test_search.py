import numpy as np
import pytest

from tablehand.assistant.downloads import ModelUnavailable
from tablehand.assistant.embedding import shared_embedder
from tablehand.assistant.rulebook import search
from tablehand.assistant.rulebook.search import Rulebook
from tablehand.assistant.rulebook.vectors import remembered_vectors
from tablehand.rules.entries import book, entry

REGATTA = [
    entry("Sailing", book("summary", "Roll one die and move your boat that many lengths.")),
    entry("Winning", book("summary", "The first boat to 20 lengths wins the race."), book("ties", "A tie is shared.")),
    entry("Rigs", book("summary", "A sloop has one mast and a ketch has two.")),
]


@pytest.fixture(params=["meaning and keywords", "keywords alone"])
def either_way(request, monkeypatch):
    if request.param == "keywords alone":
        monkeypatch.setattr(search, "shared_embedder", lambda: ModelUnavailable("offline"))


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("How hard do the blades hit?", "Monofilament Blades: The blades deal 3 harm"),
        ("So what if I miss on Ghost Entry?", "Ghost Entry: On a miss"),
        ("What does a partial do on Ghost Entry?", "Ghost Entry: On 7 to 9"),
        ("Which stat does Null Cascade use?", "Null Cascade (house ruling): It rolls Tech"),
        (
            "How quickly does the pod mend integrity?",
            "Repair Capsule: The capsule gives back a point of integrity for each 4 hours",
        ),
        ("what do the monofilamant blades do", "Monofilament Blades:"),
        ("Will the stun gun drop the Combat Bot?", "Stun Pulse Emitter"),
        ("How does the oracle decide?", "Oracle (our addition, not the book's): Ask"),
    ],
)
def test_the_reply_answers_what_was_asked(squad, question, reply):
    assert squad.ask(question).text.startswith(reply)


def test_a_house_ruling_is_marked_in_the_result(squad):
    assert squad.ask("Which dice do we roll?").data["house_ruling"] is True
    assert squad.ask("Gun Hand").data == {
        "entries": ["Gun Hand"],
        "source": "book",
        "house_ruling": False,
        "trial": False,
    }


@pytest.mark.parametrize(
    "question", ["How much does a drone cost?", "Are there rules for knitting?", "zxqv", "?!", "☃"]
)
def test_the_book_is_silent(squad, question):
    answer = squad.ask(question)
    assert answer.data == {"entries": []}
    assert "silent" in answer.text


@pytest.mark.parametrize("fixture", ["squad", "solo"])
def test_every_title_finds_its_entry(request, fixture):
    table = request.getfixturevalue(fixture)
    for title in (each.title for each in table.campaign.game.entries(table.state)):
        assert table.title(title.lower()) == title
        assert table.title(f"Tell me about {title}.") == title


def test_a_changed_setting_changes_the_answer(solo, tmp_path):
    solo.use_own_rulebook(tmp_path / "none.md")
    question = "How long does a significant injury take to heal?"
    assert "4 weeks" in solo.ask(question).text
    solo.do("change_setting", setting="significant_weeks", value=6)
    assert "6 weeks" in solo.ask(question).text


@pytest.mark.parametrize("name", ["Siege", "Overdrive Annie", "Cascade", "Ghost", "Capsule Joe", "Unit Nine"])
def test_a_name_does_not_mislead(squad, name):
    squad.do("create_character", **squad.built_like | {"name": name, "player": None})
    assert squad.title(f"What happens when {name} runs out of health?") == "Health"
    assert squad.title("What does Siege Mode do?") == "Siege Mode"
    assert squad.ask("What is a seven to nine on Ghost Entry?").text.startswith("Ghost Entry: On 7 to 9")


def test_a_name_that_is_a_rules_word_is_still_that_word_in_lower_case(squad):
    squad.do("add_npc", name="Cover")
    assert squad.ask("how much does cover take off?").text.startswith("Armour (house ruling): Cover")


def test_catalogue_entries_answer_only_to_their_names(solo):
    assert "+2 to Burglary and Crafts if you invoke it" in solo.ask("What bonus does Safecracker give?").text
    assert solo.title("Which skill opens a safe?") == "Skills"
    assert solo.title("Does Dead Eye stack with equipment?") == "Base Mechanic"
    assert solo.title("How much do lockpicks cost?") is None


def test_a_trait_is_as_the_sheet_has_it(solo):
    assert "+1 to Stealth" in solo.ask("What does Soft Step do?").text
    assert "+3 to Provoke" in solo.ask("What does Easy Charm do?").text


def test_keywords_alone_still_answer(squad, monkeypatch, tmp_path):
    monkeypatch.setattr(search, "shared_embedder", lambda: ModelUnavailable("offline"))
    squad.use_own_rulebook(tmp_path / "none.md")
    assert squad.title("Can I heal with overdrive running?") == "Overdrive"
    assert squad.title("how many hit points have I got at most") == "Health"
    assert squad.title("Are there rules for knitting?") is None


@pytest.mark.usefixtures("either_way")
def test_a_game_without_example_questions(tmp_path):
    rulebook = Rulebook("regatta", tmp_path / "none.md")
    assert rulebook.search("How many masts has a ketch?", REGATTA)[0][0] == "Rigs"
    assert rulebook.search("Who wins a tie?", REGATTA)[0] == ("Winning", REGATTA[1].passages[1])
    assert rulebook.search("How does taxation work?", REGATTA) == []
    assert rulebook.search("What does a dragon do?", REGATTA) == []


@pytest.mark.usefixtures("either_way")
def test_a_game_without_entries(tmp_path):
    assert Rulebook("regatta", tmp_path / "none.md").search("Who wins?", []) == []


def test_vectors_survive_a_damaged_or_unwritable_cache(tmp_path, monkeypatch):
    embedder, texts = shared_embedder(), ["one", "two"]
    monkeypatch.setattr("platformdirs.user_cache_path", lambda app: tmp_path)
    expected = remembered_vectors(embedder, texts, "game")
    assert np.array_equal(remembered_vectors(None, texts, "game"), expected)  # nothing is encoded twice
    cache = tmp_path / "rulebook" / "game.npz"
    cache.write_bytes(cache.read_bytes()[:100])
    assert np.array_equal(remembered_vectors(embedder, texts, "game"), expected)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda app: cache)
    assert np.array_equal(remembered_vectors(embedder, texts, "game"), expected)
