import pytest

from tablehand.assistant import shelf
from tablehand.assistant.terminal import slash
from tablehand.rules.errors import TablehandError
from tablehand.tools.calls import Call
from tablehand.tools.campaign import Campaign


@pytest.fixture
def campaign():
    campaign = Campaign(shelf.start("denial-of-service", "squad", from_sample=True))
    campaign.play([Call("add_npc", {"name": "Tin Man", "count": 2})])
    return campaign


@pytest.mark.parametrize(
    ("tool", "text", "args"),
    [
        ("apply_harm", "tin man 2 3", {"character": "tin man 2", "harm": "3"}),
        (
            "apply_harm",
            "harm=3 Kestrel armour-piercing",
            {"character": "Kestrel", "harm": "3", "armour_piercing": True},
        ),
        (
            "roll_move",
            "Kestrel breach protocol 4 3",
            {"character": "Kestrel", "move": "breach protocol", "dice": ["4", "3"]},
        ),
        (
            "roll_move",
            'Kestrel hostile target="Tin Man 1" dice=4,3',
            {"character": "Kestrel", "move": "hostile", "target": "Tin Man 1", "dice": ["4", "3"]},
        ),
        ("add_note", r"it's #1, and x=y\z", {"text": r"it's #1, and x=y\z"}),
        ("add_npc", "Old Tom health=4", {"name": "Old Tom", "health": "4"}),
        ("set_value", "Kestrel health 3", {"character": "Kestrel", "field": "health", "value": "3"}),
    ],
)
def test_values_are_read_in_order_or_by_name(campaign, tool, text, args):
    assert slash.parse(campaign.game.tool(tool), text, campaign.state).args == args


@pytest.mark.parametrize(("text", "cause"), [("2 please", '"please" is left over'), ('"2', "never closed")])
def test_a_slip_is_named(campaign, text, cause):
    with pytest.raises(TablehandError, match=cause):
        slash.parse(campaign.game.tool("undo"), text, campaign.state)
