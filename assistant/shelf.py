"""The campaigns on this machine: finding, starting and listing them."""

import os
import re
from contextlib import closing, suppress
from dataclasses import dataclass
from importlib.resources import files
from itertools import count
from pathlib import Path
from tomllib import loads

from tablehand.config.places import campaigns_folder, state_folder
from tablehand.rules.errors import TablehandError
from tablehand.rules.names import fold
from tablehand.tools.calls import Call
from tablehand.tools.campaign import Campaign
from tablehand.tools.games import load_game

SUFFIX = ".tablehand"
RECENT_KEPT = 50


class NoCampaign(TablehandError):
    pass


@dataclass(frozen=True)
class Sample:
    title: str
    phrases: list[str]  # for a newcomer to try
    setup: list[Call]


@dataclass(frozen=True)
class Summary:
    path: Path
    game: str  # its title, or why the file does not open
    characters: tuple[str, ...] = ()
    scene: int | None = None


def sample(game: str) -> Sample | None:
    resource = files("tablehand.config") / "samples" / f"{game}.toml"
    if not resource.is_file():
        return None
    saved = loads(resource.read_text("utf-8"))
    return Sample(saved["title"], saved["try"], [Call(each["call"], each.get("args", {})) for each in saved["setup"]])


def start(game: str, name: str, *, from_sample: bool = False) -> Path:
    """A new campaign in the campaigns folder. It never takes the place of another of the same name."""
    stem = "-".join(re.findall(r"\w+", name.lower()))[:60] or game
    paths = (campaigns_folder() / f"{stem}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in count(1))
    path = next(path for path in paths if not path.exists())
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(Campaign(path, game)) as campaign:
        if from_sample and (chosen := sample(campaign.game.key)):
            campaign.furnish(chosen.setup)
    return path


def locate(given: Path) -> Path:
    """A file, or failing that the name of a campaign in the campaigns folder."""
    shelved = campaigns_folder() / f"{given}{SUFFIX}"
    return shelved if not given.exists() and shelved.exists() else given


def known() -> list[Path]:
    """The last one played comes first."""
    paths = [*_recent(), *sorted(path.resolve() for path in campaigns_folder().glob(f"*{SUFFIX}"))]
    return [path for path in dict.fromkeys(paths) if path.is_file()]


def last(game: str | None = None) -> Path:
    for path in known():
        if game is None or summarise(path).game == load_game(game).title:
            return path
    raise NoCampaign("There is no campaign yet: run `tablehand` to start one, or name one with --campaign.")


def remember(path: Path) -> None:
    paths = list(dict.fromkeys([path.resolve(), *_recent()]))[:RECENT_KEPT]
    with suppress(OSError):  # a full or read-only home is no reason not to play
        _recent_file().write_bytes(b"\n".join(map(bytes, paths)))


def summarise(path: Path) -> Summary:
    try:
        with closing(Campaign(path)) as campaign:
            state = campaign.state
            return Summary(path, campaign.game.title, tuple(c.name for c in state.characters), state.scene.number)
    except TablehandError as error:
        return Summary(path, str(error))


def history_file(campaign: Campaign) -> Path:
    """What was typed at this campaign's prompt. Named by its id, so that `forget` finds it after a move."""
    return state_folder() / f"history-{fold(campaign.id)}"


def _recent_file() -> Path:
    return state_folder() / "recent"


def _recent() -> list[Path]:
    with suppress(OSError):
        return [Path(os.fsdecode(line)) for line in _recent_file().read_bytes().splitlines()]
    return []
