"""The games on offer. Each loads only when a campaign of it opens."""

from pkgutil import resolve_name
from typing import Any

from tablehand.rules import names
from tablehand.rules.errors import TablehandError
from tablehand.tools.game import Game

GAMES = {
    "denial-of-service": "tablehand.tools.denial_of_service.game:GAME",
    "deniable": "tablehand.tools.deniable.game:GAME",
}


def load_game(key: str) -> Game[Any]:
    found = names.exact(key, names.proper(GAMES))
    if not found:
        raise TablehandError(f'There is no game called "{key}": choose {names.listed(GAMES, "or")}.')
    game: Game[Any] = resolve_name(GAMES[found[0]])
    return game
