"""`tablehand doctor`: what works, and the fix for what does not."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

import typer

from tablehand.assistant.cli.options import BaseUrlOption, CampaignOption, ModelOption
from tablehand.assistant.printing import say
from tablehand.rules.errors import TablehandError

Findings = list[tuple[bool, str]]


def doctor(campaign: CampaignOption = None, model: ModelOption = None, base_url: BaseUrlOption = None) -> None:
    """Check the settings, the campaign, the models, the microphone and the model server."""
    from tablehand.assistant.cli.llm import check_model
    from tablehand.assistant.cli.voice import check_voice
    from tablehand.config.settings import load_settings

    checks: list[Callable[[], Findings]] = [partial(_check_campaign, campaign), _check_embedder]
    try:
        settings = load_settings(model=model, base_url=base_url)
        healthy = _report([(True, "The settings read cleanly.")])
        checks += [partial(check_voice, settings), partial(check_model, settings)]
    except TablehandError as error:
        healthy = _report([(False, str(error))])
    for check in checks:
        try:
            healthy &= _report(check())
        except TablehandError as error:
            healthy = _report([(False, str(error))])
    raise typer.Exit(0 if healthy else 1)


def _report(findings: Findings) -> bool:
    for fine, text in findings:
        say(f"{'ok ' if fine else 'FIX'}  {text}", "" if fine else "yellow")
    return all(fine for fine, _ in findings)


def _check_campaign(given: Path | None) -> Findings:
    from tablehand.assistant import shelf
    from tablehand.tools.campaign import Campaign

    if not given and not shelf.known():
        return [(True, "There is no campaign yet: `tablehand` starts one.")]
    with closing(Campaign(shelf.locate(given) if given else shelf.last())) as campaign:
        campaign.store.check()
        return [(True, f"The campaign {campaign.path} is sound, and can be saved.")]


def _check_embedder() -> Findings:
    from tablehand.assistant.embedding import Embedder

    Embedder()
    return [(True, "The sentence model for the listener and the rules search loads.")]
