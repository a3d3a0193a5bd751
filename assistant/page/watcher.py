"""Follows one open table, and pictures it for the GM and for the players whenever it changes."""

import logging
import threading
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from itertools import count

from tablehand.assistant.messages import Answer, Event
from tablehand.assistant.page import prompts
from tablehand.assistant.page.access import Role
from tablehand.assistant.page.broadcast import Broadcast
from tablehand.assistant.page.feed import Feed, public_entries
from tablehand.assistant.page.microphone import Microphone
from tablehand.assistant.table import Table
from tablehand.rules.errors import TablehandError
from tablehand.tools.calls import Json

POLL_S = 0.02  # for other processes' steps; this process's own wake the watcher at once
POLLS_PER_LEVEL = 5
FAULT = "Tablehand hit a fault of its own: please report it with what its terminal shows."


class Watcher:
    def __init__(self, table: Table, screens: Mapping[Role, Broadcast], opening: str) -> None:
        self.table = table
        self.microphone = Microphone(table)
        self._screens = screens
        self._opening = opening
        self._feed = Feed(table.campaign)
        self._asked: dict[Future[Answer], str] = {}
        self._news = threading.Event()
        self._closed = False
        self._pictured: object = None
        self._thread = threading.Thread(target=self._follow, daemon=True)

    def start(self) -> None:
        self.table.subscribe(self._hear)
        self._show(first=True)
        self._thread.start()
        threading.Thread(target=self._warm, daemon=True).start()

    def close(self) -> None:
        self._closed = True
        self._thread.join()
        self.microphone.close()

    def expect(self, answer: Future[Answer], text: str) -> None:
        """Show what was typed, and that a model is at work on it, until it has answered."""
        self._asked[answer] = text
        answer.add_done_callback(self._answered)
        self._news.set()

    def _answered(self, answer: Future[Answer]) -> None:
        del self._asked[answer]
        self._news.set()

    def _hear(self, event: Event) -> None:
        with suppress(TablehandError):  # the campaign is closed, or in trouble that the next picture reports
            self._feed.hear(event)
        self._news.set()

    def _warm(self) -> None:
        try:
            self.table.warm()
        except TablehandError as error:
            self.table.notify(str(error))

    def _follow(self) -> None:
        for poll in count():
            if news := self._news.wait(POLL_S):
                self._news.clear()
            if self._closed:
                return
            try:
                if news or self._moment() != self._pictured:
                    self._show()
                if poll % POLLS_PER_LEVEL == 0:
                    self._screens[Role.GM].show({"microphone": self.microphone.view()})
            except TablehandError as error:
                self._pictured = None
                self._report(str(error))
            except Exception:  # the next change may picture well, and the page says that it is behind until then
                logging.getLogger(__name__).exception("Fault while picturing the table")
                self._report(FAULT)

    def _moment(self) -> object:
        """Differs whenever the picture may: after a step, and as the timer or a question runs out."""
        campaign = self.table.campaign
        revision, now = campaign.refresh(), campaign.clock()
        return revision, now < (campaign.state.deadline or 0), self.table.dialogue.waiting(now) is None

    def _show(self, *, first: bool = False) -> None:
        self._pictured = self._moment()
        with self.table.campaign.reading():
            pictures = {Role.GM: self._for_gm(), Role.PLAYERS: self._for_players()}
        for role, picture in pictures.items():
            self._screens[role].show(picture | {"opening": self._opening, "trouble": None}, whole=first)

    def _report(self, trouble: str) -> None:
        self._screens[Role.GM].show({"trouble": trouble})
        self._screens[Role.PLAYERS].show({"trouble": "The campaign cannot be read just now."})

    def _for_gm(self) -> Json:
        campaign, game, feed = self.table.campaign, self.table.game, self._feed
        state, now = campaign.state, campaign.clock()
        view = game.view(state, now)
        return {
            "game": self._game(),
            "campaign": campaign.path.stem,
            "npcs": view.pop("npcs"),
            "table": view,
            "glances": {character.name: game.glance(state, character) for character in state.characters},
            "situation": game.situation(state, now),
            "spotlight": campaign.spotlight,
            "feed": feed.entries(),
            "prompts": prompts.waiting(self.table),
            "activity": {"asked": list(self._asked.values()), "draft": feed.draft, "ignored": feed.ignored},
            "microphone": self.microphone.view(),
        }

    def _for_players(self) -> Json:
        campaign = self.table.campaign
        view = self.table.game.players_view(campaign.state, campaign.clock())
        return {"game": self._game(), "npcs": view.pop("npcs"), "table": view, "feed": public_entries(campaign)}

    def _game(self) -> Json:
        game = self.table.game
        return {"key": game.key, "title": game.title, "solo": game.solo}
