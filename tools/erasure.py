"""Erasing what people said, and leaving the game whole."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import Any

from tablehand.tools.campaign import Campaign
from tablehand.tools.difference import Change
from tablehand.tools.log import LoggedCall, Step

FORGOTTEN = "(forgotten)"
SHORTEST_SOUGHT = 4  # anything shorter would be found inside other words


def forget(campaign: Campaign) -> None:
    with campaign.writing():
        campaign.journal.keep_only_notes()
        campaign.log.keep_only_standing()
        quotes = _Quotes()
        for step in campaign.log.everything():
            for logged in step.calls:
                for argument in campaign.game.tool(logged.call.tool).arguments.values():
                    if argument.marked("quoted") and argument.name in logged.call.args:
                        quotes.add(argument.name, logged.call.args[argument.name])
            if (erased := quotes.erased(step)) != step:
                campaign.log.rewrite(erased)
    campaign.store.compact()


class _Quotes:
    """People's words that were passed to tools. Later steps repeat them: a threat is worded again as it lands."""

    def __init__(self) -> None:
        self._by_argument: dict[str, set[str]] = defaultdict(set)
        self._phrases: set[str] = set()

    def add(self, argument: str, words: str) -> None:
        self._by_argument[argument].add(words)
        if len(phrase := words.rstrip(".!?").lower()) >= SHORTEST_SOUGHT:
            self._phrases.add(phrase)

    def erased(self, step: Step) -> Step:
        changes = [self._change(change) for change in step.changes]
        return replace(step, calls=[self._call(logged) for logged in step.calls], changes=changes)

    def _call(self, logged: LoggedCall) -> LoggedCall:
        call = replace(logged.call, args=self._prose(self._values(logged.call.args)))
        data = self._prose(self._values(logged.data))
        return LoggedCall(call, self._prose(logged.text), self._prose(logged.public_text), data)

    def _change(self, change: Change) -> Change:
        key = change.path[-1]
        return change._replace(old=self._values(change.old, key), new=self._values(change.new, key))

    def _values(self, value: Any, key: object = None) -> Any:
        """Only a value kept under its argument's name is replaced, so that undo never meets a damaged name."""
        if isinstance(value, dict):
            return {name: self._values(held, name) for name, held in value.items()}
        if isinstance(value, list):
            return [self._values(held, key) for held in value]
        return FORGOTTEN if isinstance(value, str) and value in self._by_argument.get(str(key), ()) else value

    def _prose(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {name: self._prose(held) for name, held in value.items()}
        if isinstance(value, list):
            return [self._prose(held) for held in value]
        if isinstance(value, str):
            lowered = value.lower()
            for phrase in sorted((p for p in self._phrases if p in lowered), key=len, reverse=True):
                value = re.sub(re.escape(phrase), FORGOTTEN, value, flags=re.IGNORECASE)
        return value
