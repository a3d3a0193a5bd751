from itertools import pairwise

import pytest

from tablehand.rules.deniable import brief_tables, missions, plot_tables, prompts, roll_tables, scene_tables, subjects
from tablehand.rules.deniable.skills import SKILLS
from tablehand.rules.deniable.story import Story
from tablehand.rules.deniable.tables import Table, draw
from tablehand.rules.errors import Refusal
from tablehand.tools.dice import RandomDice

MODULES = (brief_tables, plot_tables, roll_tables, scene_tables)
TABLES = [t for module in MODULES for t in vars(module).values() if isinstance(t, Table)]
TABLES += roll_tables.SETBACKS.values()
CAST = {name: name for name in ("rival", "contact", "opposition", "city", "spot", "mark", "someone", "group", "thread")}


def deal(story, table, count):
    dice = RandomDice(3)
    return [draw(story, dice, table, CAST) for _ in range(count)]


def test_every_skill_has_setbacks_and_every_table_its_own_name():
    assert list(roll_tables.SETBACKS) == list(SKILLS)
    assert len({table.name for table in TABLES}) == len(TABLES)


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
def test_a_table_is_well_formed_and_dealt_whole_before_any_repeat(table):
    for row in table.rows:
        assert row.tags <= {*subjects.SUBJECTS, "grim", "pulp", "tick", "significant"}
        assert row.blanks <= CAST.keys()
    story, size = Story(), len(table.rows)
    texts = [row.text for row in deal(story, table, 4 * size)]
    assert len(set(texts[:size])) == size
    assert all(first != second for first, second in pairwise(texts))
    assert len(story.drawn[table.name]) <= size


def test_a_blank_that_opens_a_sentence_is_capitalised_and_its_filling_stays_text():
    table = Table("test", "{group} waits. {group} wants {thread}.")
    row = draw(Story(), RandomDice(1), table, {"group": "the Choir", "thread": "{group} \\1"})
    assert row.text == "The Choir waits. The Choir wants {group} \\1."


@pytest.mark.parametrize(
    ("subject", "tag"),
    [
        ("Torture", "torture"),
        ("killing", "death"),
        ("firearms", "guns"),
        ("drowning", "water"),
        ("plane crashes", "flying"),
        ("animal cruelty", "animals"),
        ("drug use", "drugs"),
        ("graphic gore", "injury"),
        ("harm to kids", "children"),
        ("being kidnapped", "captivity"),
        ("real world politics", "politics"),
        ("tight spaces", "confinement"),
    ],
)
def test_everyday_words_rule_out_a_tag(subject, tag):
    story = Story(avoided=[subject])
    assert not subjects.suits(story, "A quiet street.", [tag])
    assert subjects.suits(story, "The way to a real door is being watched.", ["gambling"])


def test_any_other_subject_is_ruled_out_by_its_wording():
    story = Story(avoided=["spiders", "elevators and lifts"])
    assert not subjects.suits(story, "A spider's web.")
    assert not subjects.suits(story, "Two people step into the lift.")


@pytest.mark.parametrize(
    ("subject", "fights"), [("sexual violence", True), ("extreme violence", False), ("sex and violence", False)]
)
def test_one_kind_of_violence_does_not_rule_out_the_rest(subject, fights):
    assert subjects.suits(Story(avoided=[subject]), "A fight breaks out.", ["violence"]) == fights


def test_a_subjects_synonyms_rule_out_an_untagged_row():
    assert not subjects.suits(Story(avoided=["cops"]), "Your handler was arrested.")


@pytest.mark.parametrize(
    ("tone", "barred"),
    [
        ("noir", {"pulp"}),
        ("more light-hearted", {"grim", "death", "torture"}),
        ("glamorous and over the top", {"grim"}),
        ("slow burn", {"grim", "pulp"}),
        ("not too light, darker", {"pulp"}),
        ("purple", set()),
    ],
)
def test_the_tone_filters_the_tables(tone, barred):
    tags = {tag for row in deal(Story(tone=tone), plot_tables.OBJECTIVES, 80) for tag in row.tags}
    assert {"grim", "pulp"} - tags == {"grim", "pulp"} & barred
    assert not tags & barred


@pytest.mark.parametrize("tone", subjects.TONES)
def test_a_mission_can_be_played_with_every_known_subject_kept_out(tone):
    story, dice = Story(tone=tone, avoided=list(subjects.SUBJECTS)), RandomDice(2)
    missions.begin(story, dice)
    assert set(story.mission.subjects + story.mission.twist_subjects) <= {"grim", "pulp"}
    for story.mission.scenes in range(8):
        assert prompts.next_scene(story, dice)


def test_keeping_everything_out_is_a_refusal():
    story = Story(avoided=[row.text for row in brief_tables.PLACES.rows])
    with pytest.raises(Refusal, match="allow one"):
        missions.begin(story, RandomDice(2))
