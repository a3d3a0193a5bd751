"""Who or what a move is aimed at."""

from tablehand.rules import names
from tablehand.rules.denial_of_service import moves, recovery
from tablehand.rules.denial_of_service.board import Board
from tablehand.rules.denial_of_service.sheets import Anyone, Extra, Unit
from tablehand.rules.errors import MissingDetail, Refusal


class UnknownFoe(Refusal):
    """An attack needs a sheet to tally its harm on."""

    def __init__(self, name: str, fellow: Extra | None = None) -> None:
        super().__init__("unknown_target", f'There is no one called "{name}" yet.')
        self.name = name
        self.fellow = fellow  # another of its numbered group


def aim(board: Board, move: str, said: str | None) -> str | None:
    """The target as a sheet spells it, or as it was said if it is a thing that needs none."""
    if said is None:
        return None
    if move in moves.HACKS:
        found = names.exact(_without_article(board, said), board.spellings("person"))
        return found[0] if len(found) == 1 else said
    if move == moves.INTERCEPT_HARM:
        return victim(board, said)
    if move not in moves.ATTACKS:
        return anything(board, said)
    plain, known = _without_article(board, said), board.spellings("person")
    if not (names.exact(plain, known) or names.partial(plain, known)) and (fellow := _fellow(board, plain)):
        raise UnknownFoe(f"{fellow.name.rpartition(' ')[0]} {plain.rpartition(' ')[2]}", fellow)
    if not _resembles_someone(board, said):
        raise UnknownFoe(plain)
    return someone(board, said).name


def victim(board: Board, said: str) -> str:
    """Who or what is in harm's way. A slip for someone's name is asked about, or the harm would miss their sheet."""
    return someone(board, said).name if _resembles_someone(board, said) else said


def anything(board: Board, said: str) -> str:
    """Someone at the table if `said` is all or part of their name; else it stands as said."""
    plain, known = _without_article(board, said), board.spellings("person")
    return someone(board, plain).name if names.exact(plain, known) or names.partial(plain, known) else said


def someone(board: Board, said: str) -> Anyone:
    name = names.resolve(_without_article(board, said), board.spellings("person"), "character or NPC", "target")
    return board.person(name)


def patient(board: Board, medic: Unit, said: str | None, *, self_too: bool) -> Anyone:
    """Who a medic treats. No name is needed when only one of them could be healed."""
    if said is not None:
        person = someone(board, said)
        if person is medic and not self_too:
            raise Refusal("needs_ally", f"That move heals an ally, not {medic.name}: name someone else.")
        recovery.check_treatable(person)
        return person
    hurt = [
        person
        for person in board.everyone
        if recovery.wounds(person) and not recovery.obstacle(person) and (self_too or person is not medic)
    ]
    if not hurt:
        raise Refusal("unhurt", f"No one has harm that {medic.name} could heal now: choose another move.")
    # An NPC is never assumed, as it may be an enemy.
    if len(hurt) == 1 and isinstance(hurt[0], Unit):
        return hurt[0]
    choices = [person.name for person in hurt[: names.MAX_LISTED]]
    raise MissingDetail("target", f"Who does {medic.name} treat: {names.listed(choices, 'or')}?", choices)


def _fellow(board: Board, said: str) -> Extra | None:
    """Guard 2, for "guard 3": another number is another member of the group, not a slip."""
    group = _group(said)
    return next((npc for npc in reversed(board.npcs) if _group(npc.name) == group), None) if group else None


def _group(name: str) -> str:
    group, _, number = name.rpartition(" ")
    return names.fold(group) if number.isdecimal() else ""


def _resembles_someone(board: Board, said: str) -> bool:
    plain, known = _without_article(board, said), board.spellings("person")
    return bool(names.exact(plain, known) or names.near(plain, known))


def _without_article(board: Board, said: str) -> str:
    article, _, rest = said.partition(" ")
    has_article = article.casefold() == "the" and names.fold(rest)
    return rest if has_article and not names.exact(said, board.spellings("person")) else said
