"""Tab completion of commands, argument names, and the names in the campaign."""

from collections.abc import Iterable, Iterator, Mapping

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from tablehand.assistant.printing import harmless
from tablehand.assistant.table import Table

LONGEST_NAME_WORDS = 4


class TableCompleter(Completer):
    def __init__(self, table: Table, commands: Mapping[str, str]) -> None:
        self._table = table
        self._commands = commands

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        command, space, _ = text.removeprefix("/").partition(" ")
        if text.startswith("/") and not space:
            found = sorted((name for name in self._commands if command in name), key=lambda n: n.find(command))
            yield from (Completion(name, -len(command), display_meta=self._commands[name]) for name in found)
        elif complete_event.completion_requested:  # a menu at every word of a sentence would be noise
            yield from _ending(text, self._candidates(command if text.startswith("/") else ""))

    def _candidates(self, command: str) -> list[str]:
        game, state = self._table.game, self._table.campaign.state
        arguments = game.tools[command].arguments.values() if command in game.tools else None
        kinds = ["person", *game.slot_kinds] if arguments is None else [a.slot for a in arguments if a.slot]
        known = dict.fromkeys(name for kind in kinds for _, name in state.spellings(kind))
        return [*known, *(f"{argument.name}=" for argument in arguments or ())]


def _ending(text: str, candidates: Iterable[str]) -> list[Completion]:
    """Those that start with the last few words typed, trying the most words first."""
    words = text.replace("=", " ").split(" ")
    for count in range(min(LONGEST_NAME_WORDS, len(words)), 0, -1):
        begun = " ".join(words[-count:])
        if found := [each for each in candidates if each.casefold().startswith(begun.casefold())]:
            return [Completion(each, -len(begun), display=harmless(each)) for each in found]
    return []
