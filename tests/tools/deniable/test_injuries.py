import pytest

from tests.tools.deniable.builds import finish_scenes, roll

WEEK_HOURS = 168


def hurt(play, severity, name=None):
    return play.do("add_injury", character="Ida", severity=severity, name=name)


def severities(play):
    return [injury["severity"] for injury in play.sheet("Ida")["injuries"]]


def test_overflow_climbs_as_far_as_it_must_and_says_so(solo):
    results = [hurt(solo, "Minor") for _ in range(6)]
    assert severities(solo) == ["minor"] * 3 + ["significant"] * 2 + ["fatal"]
    assert ["overflows" in result.text for result in results] == [False] * 3 + [True] * 3
    assert "minor and significant slots are full" in results[-1].text


def test_a_third_significant_injury_is_fatal_even_with_minor_slots_free(solo):
    for name in ("wrist", "knee", "gut"):
        hurt(solo, "significant", name)
    assert solo.sheet("Ida")["injuries"][-1] == {"name": "gut", "severity": "fatal"}


def test_each_minor_injury_goes_24_hours_after_it_was_taken(solo):
    hurt(solo, "minor", "bruise")
    solo.do("pass_time", hours=10)
    hurt(solo, "minor", "cut")
    solo.do("pass_time", hours=13.5)
    assert len(severities(solo)) == 2
    assert "recovers from bruise" in solo.do("pass_time", hours=0.5).text
    solo.do("pass_time", hours=9)
    assert solo.sheet("Ida")["injuries"] == [{"name": "cut", "severity": "minor"}]
    solo.do("pass_time", hours=1)
    assert severities(solo) == []


@pytest.mark.parametrize(
    ("severity", "setting", "weeks"),
    [
        ("significant", None, 4),
        ("fatal", None, 8),
        ("significant", "significant_weeks", 2),
        ("fatal", "fatal_weeks", 3),
    ],
)
def test_a_grave_injury_heals_only_from_its_treatment(solo, severity, setting, weeks):
    if setting:
        solo.do("change_setting", setting=setting, value=weeks)
    hurt(solo, severity)
    solo.do("pass_time", hours=52 * WEEK_HOURS)
    solo.do("treat_injury", character="Ida")
    solo.do("pass_time", hours=weeks * WEEK_HOURS - 1)
    assert solo.do("treat_injury", character="Ida").idle
    assert severities(solo) == [severity]
    solo.do("pass_time", hours=1)
    assert severities(solo) == []


def test_treatment_goes_to_the_named_injury_or_else_the_gravest(solo):
    for severity, name in [
        ("minor", "graze"),
        ("significant", "broken wrist"),
        ("significant", "knee"),
        ("fatal", "gut"),
    ]:
        hurt(solo, severity, name)
    assert solo.refused("treat_injury", character="Ida", doctor=False).code == "needs_doctor"
    assert "gut is treated by a doctor" in solo.do("treat_injury", character="Ida").text
    assert solo.do("treat_injury", character="Ida", name="WRIST").text.endswith("Still untreated: knee.")
    assert solo.do("treat_injury", character="Ida", name="graze").idle
    assert "knee is treated" in solo.do("treat_injury", character="Ida", name="significant").text
    solo.refused("treat_injury", character="Ida", name="elbow")


def test_there_must_be_something_to_treat(solo):
    assert solo.refused("treat_injury", character="Ida").code == "no_injury"


def test_injuries_carry_no_penalty_unless_set_to(solo):
    for severity in ("minor", "significant", "fatal"):
        hurt(solo, severity)
    assert roll(solo, dice=[3, 4, 4]).data["total"] == 11
    solo.do("change_setting", setting="injury_penalty", value=1)
    assert roll(solo, dice=[3, 4, 4]).data["total"] == 9


def test_death_needs_the_players_yes(solo):
    assert solo.refused("accept_death", character="Ida").code == "not_dying"
    assert not hurt(solo, "fatal").proposed
    (death,) = hurt(solo, "fatal").proposed
    solo.do("pass_time", hours=1000)
    assert not solo.campaign.play([death], actor="model")[0].ok
    assert not solo.sheet("Ida")["dead"]
    solo.do(death.tool, **death.args)
    assert solo.refused("roll_skill", character="Ida", skill="Will").code == "dead"
    finish_scenes(solo, 1)
    assert solo.sheet("Ida")["xp"] == 0


def test_a_minor_injury_set_by_hand_heals_too(solo):
    solo.do("set_value", character="Ida", field="injuries", value=[{"name": "cut", "severity": "minor"}])
    solo.do("pass_time", hours=24)
    assert severities(solo) == []
