from hypothesis import given
from hypothesis import strategies as st

from tablehand.rules.denial_of_service.board import Board, Settings
from tablehand.rules.denial_of_service.building import build
from tablehand.rules.denial_of_service.harm import strike, weigh
from tablehand.rules.denial_of_service.sheets import Hit

hits = st.builds(
    Hit, harm=st.integers(0, 12), piercing=st.booleans(), cover=st.integers(0, 3), intercepted=st.booleans()
)
settings = st.builds(Settings, armour_always_subtracts=st.booleans())


def unit(plated):
    choices = {
        "archetype": ["Mask"],
        "moves": ["Ghost Entry", "Vector Shift"],
        "weapons": ["blades", "cannons"],
        "addons": ["optics", "joints", "plating" if plated else "siege"],
        "tools": ["masker"],
    }
    return build(Board(), "Ash", choices)


@given(hits, settings, st.booleans())
def test_the_working_adds_up_to_the_harm_taken(hit, settings, plated):
    wound = weigh(unit(plated), hit, settings)
    assert 0 <= wound.taken == hit.harm + sum(term.amount for term in wound.terms) <= hit.harm


@given(hits, settings, st.booleans())
def test_a_hit_made_worse_afterwards_ends_as_the_worse_hit_would(hit, settings, plated):
    board, worse = Board(settings=settings), hit.model_copy(update={"harm": hit.harm + 1})
    at_once, in_two_steps = unit(plated), unit(plated)
    strike(board, at_once, worse)
    strike(board, in_two_steps, hit)
    strike(board, in_two_steps, worse, already_taken=weigh(in_two_steps, hit, settings).taken)
    assert in_two_steps == at_once
