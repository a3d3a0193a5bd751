import pytest

from tablehand.rules.deniable import rolls
from tablehand.rules.deniable.catalogue import FLAWS, ITEMS, PERKS
from tablehand.rules.deniable.operative import Operative
from tablehand.rules.deniable.settings import DeniableSettings
from tablehand.rules.deniable.skills import SKILLS
from tablehand.rules.dice import Throw
from tablehand.rules.errors import Refusal
from tablehand.rules.names import fold

BOOK_SKILLS = (
    "Athletics, Burglary, Computers, Contacts, Crafts, Deceive, Drive, Fight, Investigate, Insight, Knowledge, "
    "Medicine, Notice, Physique, Provoke, Rapport, Resources, Shoot, Stealth, Streetwise, Survival, Tactics, Will"
)
NINE = Throw((2, 3, 4), 9)
ENTRIES = [
    (field, listing)
    for field, listings in {"perks": PERKS, "flaws": FLAWS, "equipment": ITEMS}.items()
    for listing in listings.values()
]


def test_the_skills_are_the_books():
    assert ", ".join(SKILLS) == BOOK_SKILLS


def test_names_are_distinct_and_every_skill_has_a_perk():
    assert (len(PERKS), len(FLAWS), len(ITEMS)) == (32, 15, 25)
    assert len({fold(name) for name in (*SKILLS, *PERKS, *FLAWS, *ITEMS)}) == 23 + 32 + 15 + 25
    assert {skill for perk in PERKS.values() for skill in perk.skills} == set(SKILLS)


@pytest.mark.parametrize(("field", "listing"), ENTRIES, ids=[listing.name for _, listing in ENTRIES])
def test_an_entry_is_worth_one_always_or_two_when_invoked_on_its_own_skills(field, listing):
    operative, settings = Operative(name="Ida", **{field: [listing.trait]}), DeniableSettings()
    sign = -1 if field == "flaws" else 1

    def total(skill, *invoke):
        return rolls.judge(rolls.prepare(operative, skill, settings, invoke=invoke), NINE, settings).total

    for skill in SKILLS:
        if skill in (listing.skills or SKILLS):
            expected = (9, 9 + 2 * sign) if listing.invoked else (9 + sign, 9 + sign)
            assert (total(skill), total(skill, listing.name)) == expected
        else:
            assert total(skill) == 9
            with pytest.raises(Refusal):
                total(skill, listing.name)
