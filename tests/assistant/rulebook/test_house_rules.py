import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablehand.assistant.rulebook.house_rules import MAX_RULES
from tablehand.assistant.rulebook.markdown import parse
from tablehand.assistant.table import Table
from tablehand.config.settings import Settings
from tablehand.tools.calls import Call

TUESDAY = """\
# Our house rules

## Overdrive
Overdrive gives +2 instead of +1, but costs 1 health
when you switch it off.

## Combat
- **Falling:** 1 harm for every 3 metres, and it ignores armour.
- Double sixes are a critical, and add 1 harm.
- Cover is worth 2 if it's a proper wall

### Advancement
1. Mark XP whenever you miss. Five XP buys a new optional move.

**Contemplation**

We only talk for three minutes, as five was dragging.

## Misc
* Cocked dice and dice on the floor are rerolled.
* The blades only deal 2 harm.
"""


@pytest.mark.parametrize(
    ("source", "rules"),
    [
        ("No heading\nat all", [("House rules", "No heading at all.")]),
        ("Falling\n=======\nIt *hurts*, [see](http://x) `here`.", [("Falling", "It hurts, see here.")]),
        (
            "# House Rules\n- **Falling** - it hurts\n- [x] no phones",
            [("Falling", "It hurts."), ("House rules", "No phones.")],
        ),
        ("**Cover**\n• walls give 2\n• crates give 1", [("Cover", "Walls give 2."), ("Cover", "Crates give 1.")]),
        ("- Cover\n  - walls give 2\n  - crates give 1", [("Cover", "Walls give 2. Crates give 1.")]),
        ("Falling: hurts\nFire: burns", [("Falling", "Hurts."), ("Fire", "Burns.")]),
        ("| Gun | Harm | Range |\n|-|-|-|\n| Rifle | 3 | far |", [("Rifle", "Harm 3, Range far.")]),
        ("---\ntitle: x\n---\n<!-- draft -->\n\n- ~~old rule~~\n\n> new rule\r\n", [("House rules", "New rule.")]),
        (
            "When a unit goes down in the middle of a fight:\n- it drops its tool",
            [("House rules", "When a unit goes down in the middle of a fight: it drops its tool.")],
        ),
        ("", []),
    ],
)
def test_markdown_as_people_write_it(source, rules):
    assert [(rule.title, rule.text) for rule in parse(source)] == rules


@given(
    st.lists(st.sampled_from([*"#-*>|:~`_ \n\n\t", "a", "1.", "\n- ", "\n  - ", "|-|", "**", "é", "<b>", "```"])).map(
        "".join
    )
)
def test_any_text_is_read(source):
    assert all(rule.title and rule.text for rule in parse(source))


def test_a_long_paragraph_is_cut_between_sentences():
    rules = parse("This sentence is one of very many. " * 40)
    assert len(rules) > 1
    assert all(len(rule.text) <= 400 and rule.text.endswith("many.") for rule in rules)


def test_the_tables_rules_win_where_they_apply_and_nowhere_else(squad, tmp_path):
    (path := tmp_path / "rules.md").write_text(TUESDAY)
    squad.use_own_rulebook(path)
    for question, words in {
        "What bonus does Overdrive give?": "+2 instead",
        "How long is the talky bit at the end?": "three minutes",
        "How much damage do the blades do?": "only deal 2",
        "How much does cover take off?": "worth 2",
        "What happens if I fall off a roof?": "every 3 metres",
        "How do we level up?": "Mark XP",
        "Are there crits?": "Double sixes",
    }.items():
        answer = squad.ask(question)
        assert "(your table's own rule)" in answer.text, question
        assert words in answer.text
    for question in (
        "What dice do we use?",
        "How much harm do the gauntlets do?",
        "How does combat work?",
        "Can we swim?",
    ):
        assert "your table" not in squad.ask(question).text, question
    assert squad.ask("Do the blades pierce armour?").text.endswith("own rule: The blades only deal 2 harm.")
    assert "holds 8" in squad.ask("What are our house rules?").text


def test_the_file_is_read_again_when_it_changes(squad, tmp_path):
    squad.use_own_rulebook(path := tmp_path / "rules.md")
    assert squad.title("How does drowning work?") is None
    for harm in (1, 2):
        path.write_text(f"## Drowning\n{harm} harm a round under water.")
        assert (
            squad.ask("How does drowning work?").text
            == f"Drowning (your table's own rule): {harm} harm a round under water."
        )
    path.unlink()
    assert squad.title("How does drowning work?") is None


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "Could not read"), (b"caf\xe9", "not UTF-8"), (b"- a rule\n" * (MAX_RULES + 1), "shorten it")],
    ids=["missing", "not text", "too long"],
)
def test_a_named_file_that_cannot_be_used_says_why(solo, tmp_path, content, message):
    path = tmp_path / "rules.md"
    if content:
        path.write_bytes(content)
    table = Table(solo.campaign, Settings(house_rules=path))
    assert message in table.rulebook.warm(table.game.entries(solo.state))
    reply = table.call(Call("lookup_rule", {"question": "Perks"})).reply
    assert message in reply
    assert str(path) in reply


def test_by_default_the_file_lies_beside_the_campaign(solo):
    table = Table(solo.campaign, Settings())
    assert table.rulebook.warm(table.game.entries(solo.state)) is None
    solo.campaign.path.with_suffix(".md").write_text("- Minor injuries clear after 12 hours.")
    assert "12 hours" in table.call(Call("lookup_rule", {"question": "How long do minor injuries last?"})).reply
