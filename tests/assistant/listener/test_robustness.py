import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablehand.assistant.listener.listener import MAX_TOKENS
from tablehand.assistant.messages import Utterance
from tablehand.tools.arguments import MAX_TEXT_LENGTH

WORDS = """Vesper Kestrel Mara Nine guard guards everyone but I you she it me not no sorry yes same for again another
make that takes heal roll rolls harm damage hours minutes plus minus one two 3 0 1.5 999999999 first last a and then
, . ? " : d 6 2d6 cover piercing Overdrive Breach Stealth hard minor injury note oracle scene NPC called undo pick
option with on to if clock level up half"""
OPENERS = [
    "Vesper takes some damage",
    "Vesper rolled two sixes on Hostile Action",
    "I pick the lock",
    "Roll Stealth",
    "Two hours pass",
]

talk = st.one_of(
    st.text(), st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join), st.sampled_from(OPENERS)
)
utterances = st.builds(
    Utterance, talk, speaker=st.sampled_from([None, "Ana", "GM"]), overheard=st.booleans(), continues=st.booleans()
)


@pytest.mark.parametrize("name", ["squad", "solo"])
def test_no_talk_raises_and_reading_changes_nothing(table_of, name):
    talk = table_of(name)

    @settings(max_examples=150)
    @given(st.lists(utterances, min_size=1, max_size=4))
    def converse(said):
        for utterance in said:
            before = copy.copy(talk.table.dialogue), talk.campaign.revision
            reading = talk.table.listener.read(utterance)
            assert (talk.table.dialogue, talk.campaign.revision) == before
            assert reading == talk.table.listener.read(utterance)
            assert all(call.tool in talk.table.game.tools for call in (*reading.calls, *reading.proposed))
            talk.table.say(utterance)

    converse()


@pytest.mark.parametrize("piece", ["a", "9", "Vesper takes 3, ", "no sorry two ", "guard ", "' ", "é́", "-1", "1 d "])
def test_the_longest_input_is_read_as_a_bounded_number_of_words(squad, piece):
    text = (piece * MAX_TEXT_LENGTH)[:MAX_TEXT_LENGTH]
    squad.read(text)
    assert all(
        len(h.tokens) <= MAX_TOKENS for h in squad.table.listener._hearings(Utterance(text), squad.table.dialogue)
    )


def test_a_long_note_is_kept_whole(squad):
    text = "the captain keeps a second ledger and Vesper takes three crates a week, " * 40 + "or so they say"
    assert squad.calls(f"Note that {text}") == [("add_note", {"text": text})]


def test_names_are_found_among_hundreds(squad):
    for kind in ("Raider", "Sentry", "Dock Worker", "Clerk"):
        squad.do("add_npc", name=kind, count=50)
    assert squad.calls("dock worker forty two takes 3 harm") == [
        ("apply_harm", {"character": "Dock Worker 42", "harm": 3})
    ]
