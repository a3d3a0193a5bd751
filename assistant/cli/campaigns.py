"""The commands that look after campaigns."""

import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from tablehand.assistant.cli.options import CampaignOption, open_table
from tablehand.assistant.printing import say
from tablehand.rules.errors import TablehandError

Target = Annotated[Path | None, typer.Argument(metavar="[FILE]", help="A new file; by default the screen.")]


def new(
    name: Annotated[str, typer.Argument(help="What to call it.")],
    game: Annotated[str | None, typer.Option(metavar="NAME", help="denial-of-service or deniable.")] = None,
    sample: Annotated[bool, typer.Option("--sample", help="Start with the sample's characters.")] = False,
) -> None:
    """Start a campaign, and make it the one that `tablehand` opens."""
    from tablehand.assistant import shelf
    from tablehand.assistant.terminal.welcome import choose_game

    if game is None and not sys.stdin.isatty():
        raise TablehandError("Say which game: add --game denial-of-service or --game deniable.")
    path = shelf.start(game or choose_game(), name, from_sample=sample)
    shelf.remember(path)
    say(f"Started {path}. Run `tablehand` to play it.")


def campaigns() -> None:
    """List your campaigns, the last one played first."""
    from tablehand.assistant import shelf

    for summary in map(shelf.summarise, shelf.known()):
        scene = f", scene {summary.scene}" if summary.scene else ""
        say(summary.path.stem, "bold")
        say(f"  {summary.game}{scene}" + (f": {', '.join(summary.characters)}" if summary.characters else ""))
        say(f"  {summary.path}", "dim")
    if not shelf.known():
        say("There are no campaigns yet: run `tablehand` to start one.")


def backup(
    target: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="By default a dated file beside it.")] = None,
    campaign: CampaignOption = None,
) -> None:
    """Copy a campaign safely, even while it is being played."""
    with open_table(campaign) as table:
        path = table.campaign.path
        target = target or path.with_name(f"{path.stem}-{time.strftime('%Y%m%d-%H%M%S')}.backup")
        table.campaign.store.back_up(target)
        say(f"Backed up to {target}. To restore it, open it with --campaign.")


def export(
    target: Target = None,
    campaign: CampaignOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Everything, as JSON lines.")] = False,
) -> None:
    """Write a campaign's story, with its rolls, as Markdown."""
    from tablehand.tools.archive import archive
    from tablehand.tools.chronicle import chronicle

    with open_table(campaign) as table:
        as_json = as_json or (target is not None and target.suffix in (".json", ".jsonl"))
        _deliver((archive if as_json else chronicle)(table.campaign), target)


def forget(
    campaign: CampaignOption = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Erase what people said or typed in a campaign, and keep its sheets and notes."""
    from tablehand.assistant import shelf
    from tablehand.tools import erasure

    with open_table(campaign) as table:
        # A script that names the campaign has said what it means; anyone else is asked.
        if not yes and (campaign is None or sys.stdin.isatty()):
            typer.confirm(f"Erase for good what was said and narrated in {table.campaign.path}?", abort=True)
        erasure.forget(table.campaign)
        shelf.history_file(table.campaign).unlink(missing_ok=True)
    say("Erased what was said, typed and narrated, the input history, and steps that were undone.")
    say("Kept the sheets, saved notes, names, scene titles, whatever is in play, and the log of rolls and changes.")
    say("Backups and exports are untouched.")


def import_sheet(
    file: Annotated[Path, typer.Argument(help="A character as TOML.")], campaign: CampaignOption = None
) -> None:
    """Add a character from a TOML sheet."""
    from tablehand.assistant import sheets

    with open_table(campaign) as table:
        say(sheets.import_sheet(table, file))


def export_sheet(
    character: Annotated[str, typer.Argument(help="The character's name.")],
    target: Target = None,
    campaign: CampaignOption = None,
) -> None:
    """Write a character, whole, as a TOML sheet."""
    from tablehand.assistant import sheets

    with open_table(campaign) as table:
        _deliver([sheets.sheet_text(table, character)], target)


def _deliver(pieces: Iterable[str], target: Path | None) -> None:
    from tablehand.assistant.printing import harmless
    from tablehand.config.files import write_new

    if target:
        write_new(target, pieces)
        say(f"Wrote {target}.")
    else:
        sys.stdout.buffer.writelines(harmless(piece).encode() for piece in pieces)
