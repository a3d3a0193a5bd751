"""The command that serves the table screen."""

from contextlib import closing, suppress
from functools import partial
from typing import Annotated

from typer import Option

from tablehand.assistant.cli.options import (
    BaseUrlOption,
    CampaignOption,
    GameOption,
    InterpreterOption,
    ModelOption,
    SeedOption,
    open_table,
)


def serve(
    campaign: CampaignOption = None,
    game: GameOption = None,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Where to listen; 0.0.0.0 opens the page to the room's network.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="0 takes any free port.")] = 8266,
    seed: SeedOption = None,
    model: ModelOption = None,
    base_url: BaseUrlOption = None,
    interpreter: InterpreterOption = None,
) -> None:
    """Show the table in a browser. Prints the GM's address, then the players'."""
    from tablehand.assistant.page import server
    from tablehand.assistant.page.room import Room
    from tablehand.assistant.shelf import NoCampaign

    opener = partial(open_table, seed=seed, model=model, base_url=base_url, interpreter=interpreter)
    with server.bind(host, port) as listener, closing(Room(opener)) as room:
        with suppress(NoCampaign):  # the page then offers the samples
            room.seat(opener(campaign, game))
        server.serve(room, listener, host)
