"""The options that every way of playing takes, and the table that they open."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

if TYPE_CHECKING:
    from tablehand.assistant.table import Table

CampaignOption = Annotated[
    Path | None,
    Option("--campaign", "-c", metavar="FILE", help="A campaign's file or name; by default the last one played."),
]
GameOption = Annotated[
    str | None, Option(metavar="NAME", help="denial-of-service or deniable: creates the campaign if it is missing.")
]
SeedOption = Annotated[int | None, Option(metavar="N", help="Make the dice repeatable.")]
ModelOption = Annotated[str | None, Option(metavar="NAME", help="A chat model for what the listener cannot settle.")]
BaseUrlOption = Annotated[str | None, Option(metavar="URL", help="An OpenAI-compatible server instead of OpenAI.")]
InterpreterOption = Annotated[
    Literal["auto", "local", "llm"] | None, Option(help="What the model gets: the leftovers, nothing, or commands too.")
]


@contextmanager
def open_table(
    campaign: Path | None, game: str | None = None, seed: int | None = None, **overrides: object
) -> Iterator["Table"]:
    from tablehand.assistant import shelf
    from tablehand.assistant.table import Table
    from tablehand.config.settings import load_settings
    from tablehand.tools.campaign import Campaign
    from tablehand.tools.dice import RandomDice

    settings = load_settings(**overrides)
    path = shelf.locate(campaign) if campaign else shelf.last(game)
    with closing(Table(Campaign(path, game, dice=RandomDice(seed)), settings)) as table:
        yield table
