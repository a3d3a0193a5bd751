import pytest

from tablehand.assistant.messages import Answer, Narration, Notice
from tablehand.assistant.page import prompts
from tablehand.assistant.page.feed import ENTRIES_SHOWN, Feed, public_entries
from tablehand.assistant.table import Table
from tablehand.config.settings import Settings
from tablehand.tools.calls import Call
from tests.support import regatta
from tests.support.browser import repeat_last_step
from tests.support.tables import Play


class Screen(Play):
    def __init__(self, path):
        super().__init__(path, regatta.GAME.key)
        self.campaign.furnish([Call("create_character", {"name": "Tern"})])
        self.table = Table(self.campaign, Settings())
        self.feed = Feed(self.campaign)
        self.table.subscribe(self.feed.hear)

    def call(self, tool, /, **args):
        self.table.call(Call(tool, args))

    def entries(self):
        with self.campaign.reading():
            return self.feed.entries()

    def texts(self):
        return [e.get("heard") or e.get("text") or e.get("narration") or e["lines"][0]["text"] for e in self.entries()]


@pytest.fixture
def screen(tmp_path):
    return Screen(tmp_path / "race.tablehand")


def test_steps_story_and_answers_keep_their_order(screen):
    screen.call("sail", character="Tern", dice=[3])
    screen.call("set_spotlight", character="Tern")
    screen.campaign.tell("player", "The wind drops.")
    screen.table.notify("The microphone is back.")
    screen.campaign.tell("narrator", "Gulls circle.")
    screen.call("sail", character="Tern", dice=[1])
    assert screen.texts() == [
        "Tern sails 3 to 3.",
        "Tern has the spotlight.",
        "The wind drops.",
        "The microphone is back.",
        "Gulls circle.",
        "Tern sails 1 to 4.",
    ]


def test_undo_sits_on_the_step_that_it_would_take_back(screen):
    def marks():
        return [(entry["key"], entry["undo"], entry["redo"]) for entry in screen.entries()]

    screen.call("sail", character="Tern", dice=[3])
    screen.call("sail", character="Tern", dice=[1])
    assert marks() == [("step-2", False, False), ("step-3", True, False)]
    screen.call("undo")
    assert marks() == [("step-2", True, False), ("step-4", False, True)]
    for _ in range(ENTRIES_SHOWN):
        screen.call("get_status")
    assert marks()[0] == ("step-2", True, False)


def test_words_kept_as_story_are_shown_once(screen):
    screen.campaign.tell("player", "I tack.")
    screen.campaign.play([Call("sail", {"character": "Tern", "dice": [2]})], heard="I tack.")
    screen.feed.hear(Narration("Spray flies."))
    assert screen.feed.draft == "Spray flies."
    screen.campaign.tell("narrator", "Spray flies.")
    screen.feed.hear(Answer(route="llm", reply="Spray flies.", narration="Spray flies."))
    assert (screen.texts(), screen.feed.draft) == (["I tack.", "Tern sails 2 to 2.", "Spray flies."], "")


def test_ignored_speech_stays_out_of_the_feed(screen):
    screen.feed.hear(Answer(heard="pass the crisps", spoken=True))
    assert (screen.entries(), screen.feed.ignored) == ([], "pass the crisps")


def test_dice_keep_their_sides(screen):
    screen.call("roll_dice", expression="d20+d6", dice=[17, 2])
    assert screen.entries()[0]["lines"][0]["dice"] == [{"sides": 20, "face": 17}, {"sides": 6, "face": 2}]


def test_the_players_get_public_text_and_dice_alone(screen):
    screen.campaign.play([Call("sail", {"character": "Tern", "dice": [5]})], heard="quietly, Tern sails")
    screen.call("add_note", text="the buoy has drifted")
    screen.feed.hear(Notice("for the GM"))
    with screen.campaign.reading():
        line = {"text": "Tern sails 5 to 5.", "dice": [{"sides": 6, "face": 5}]}
        assert public_entries(screen.campaign) == [{"key": "step-2", "kind": "step", "lines": [line]}]


def test_an_overrule_is_offered_until_it_expires(screen):
    screen.call("set_value", character="Tern", field="lengths", value=regatta.FINISH)
    screen.call("sail", character="Tern", dice=[1])
    assert [prompt["kind"] for prompt in prompts.waiting(screen.table)] == ["overrule"]
    screen.clock.now += 3600
    assert prompts.waiting(screen.table) == []


def test_the_feed_costs_the_same_however_long_the_log(screen):
    def work():
        ticks = []
        screen.campaign.store.db.set_progress_handler(lambda: ticks.append(1), 1)
        assert len(screen.entries()) == ENTRIES_SHOWN
        screen.campaign.store.db.set_progress_handler(None, 1)
        return len(ticks)

    screen.call("sail", character="Tern", dice=[1])
    repeat_last_step(screen.campaign, until=100)
    short = work()
    repeat_last_step(screen.campaign, until=100_000)
    assert work() <= short
