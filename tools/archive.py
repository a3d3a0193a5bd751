"""A whole campaign as JSON lines, for other programs."""

from collections.abc import Iterator
from dataclasses import asdict

from tablehand.tools.campaign import Campaign
from tablehand.tools.store import FORMAT, to_text


def archive(campaign: Campaign) -> Iterator[str]:
    """The state, then every step, then the journal."""
    with campaign.reading():
        state = campaign.state.model_dump(mode="json")
        yield to_text({"kind": "campaign", "format": FORMAT, "game": campaign.game.key, "state": state}) + "\n"
        for step in campaign.log.everything():
            calls = [logged.to_json() for logged in step.calls]
            yield to_text({"kind": "step", **vars(step), "calls": calls}) + "\n"
        for writing in campaign.journal.everything():
            yield to_text(asdict(writing)) + "\n"
