"""Taking on perks, flaws and items: from the catalogue, or of the player's own making."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tablehand.rules import names
from tablehand.rules.deniable import skills
from tablehand.rules.deniable.catalogue import CATALOGUE, Kind
from tablehand.rules.deniable.operative import MAX_BONUS, Operative, Trait
from tablehand.rules.errors import Refusal
from tablehand.rules.facts import Fact

MAX_ITEMS = 200


@dataclass(frozen=True)
class OwnTrait:
    """As the player wrote it, not yet checked."""

    name: str
    bonus: int = 0
    skills: Sequence[str] = ()
    invoked: bool = False


Choice = str | OwnTrait


@dataclass(frozen=True)
class TraitGained(Fact):
    character: str
    kind: Kind
    name: str
    bonus: int
    skills: tuple[str, ...]
    invoked: bool

    @classmethod
    def of(cls, operative: Operative, kind: Kind, trait: Trait) -> "TraitGained":
        return cls(operative.name, kind, trait.name, trait.bonus, tuple(trait.skills), trait.invoked)


@dataclass(frozen=True)
class ItemLost(Fact):
    character: str
    name: str


class Review:
    """Reads a player's choices, and gathers every fault in them so that all can be told at once."""

    def __init__(self) -> None:
        self.faults: list[str] = []

    def skill(self, said: str) -> str | None:
        if found := names.exact(said, skills.SPELLINGS):
            return found[0]
        self.faults.append(f'"{said}" is not a skill{_guess(said, skills.SPELLINGS)}')
        return None

    def trait(self, choice: Choice, kind: Kind) -> Trait:
        return self._listed(choice, kind) if isinstance(choice, str) else self._own(choice, kind)

    def signs(self, perks: Sequence[Trait], flaws: Sequence[Trait]) -> None:
        self.faults += [f"{t.name} is a perk, so its bonus should not be negative" for t in perks if t.bonus < 0]
        self.faults += [f"{t.name} is a flaw, so its bonus should be negative" for t in flaws if t.bonus > 0]

    def distinct(self, chosen: Sequence[Trait], held: Sequence[Trait] = ()) -> None:
        counts = Counter(names.fold(trait.name) for trait in (*held, *chosen))
        repeated = {names.fold(trait.name): trait.name for trait in chosen if counts[names.fold(trait.name)] > 1}
        self.faults += [f"{name} would be on the sheet twice" for name in repeated.values()]

    def conclude(self, code: str, lead: str) -> None:
        if self.faults:
            raise Refusal(code, f"{lead}: {'; '.join(dict.fromkeys(self.faults))}.")

    def _listed(self, said: str, kind: Kind) -> Trait:
        known = names.proper(CATALOGUE[kind])
        if found := names.exact(said, known):
            return CATALOGUE[kind][found[0]].trait
        if kind != "item":  # anything at all can be carried
            fix = _guess(said, known) or " (pick one that is, or give yours a name, a bonus and skills)"
            self.faults.append(f'"{said}" is not a {kind} in the catalogue{fix}')
        return Trait(name=said)

    def _own(self, own: OwnTrait, kind: Kind) -> Trait:
        touched = list(dict.fromkeys(filter(None, map(self.skill, own.skills))))
        if abs(own.bonus) > MAX_BONUS:
            self.faults.append(f"{own.name}'s bonus should be no more than {MAX_BONUS} either way")
            return Trait(name=own.name)
        return Trait(name=own.name, bonus=own.bonus, skills=touched, invoked=own.invoked)


def gain_item(operative: Operative, choice: Choice) -> list[Fact]:
    """Nothing, if it is carried already. A new definition of a carried item replaces the old one."""
    review = Review()
    item = review.trait(choice, "item")
    carried = [held for held in operative.equipment if names.fold(held.name) == names.fold(item.name)]
    if carried and (isinstance(choice, str) or item in carried):
        return []
    review.distinct([item], [*operative.perks, *operative.flaws])
    review.conclude("illegal_trait", f"{operative.name} cannot take that")
    if not carried and len(operative.equipment) >= MAX_ITEMS:
        raise Refusal("too_many", f"{operative.name} can carry at most {MAX_ITEMS} items: lose one first.")
    operative.equipment = [*(held for held in operative.equipment if held not in carried), item]
    return [TraitGained.of(operative, "item", item)]


def lose_item(operative: Operative, said: str) -> list[Fact]:
    if not operative.equipment:
        raise Refusal("unknown_name", f"{operative.name} carries nothing, so there is nothing to lose.")
    carried = names.proper(item.name for item in operative.equipment)
    name = names.resolve(said, carried, f"item of {operative.name}'s", "item")
    operative.equipment = [item for item in operative.equipment if item.name != name]
    return [ItemLost(operative.name, name)]


def _guess(said: str, known: names.Spellings) -> str:
    close = names.near(said, known)
    return f" (perhaps {names.listed(close, 'or')})" if close else ""
