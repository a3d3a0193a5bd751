"""The slash commands: the terminal's own, and one for each tool."""

from collections.abc import Callable
from pathlib import Path

from tablehand.assistant import sheets
from tablehand.assistant.printing import say
from tablehand.assistant.table import Table
from tablehand.assistant.terminal import slash
from tablehand.assistant.terminal.builder import build_character
from tablehand.config.files import write_new
from tablehand.rules import names
from tablehand.rules.errors import TablehandError

Command = Callable[[str], None]
SHORT_NAMES = {"rules": "lookup_rule", "why": "explain", "exit": "quit", "roll": "roll_dice", "sheet": "get_status"}
EVERYDAY_TOOLS = {"random": "random_character", "status": "get_status", "recap": "recap"}


class Commands:
    """A command's docstring is its help."""

    def __init__(self, table: Table, listen: Command, mute: Command) -> None:
        self.speaker: str | None = None
        self._table = table
        self._own: dict[str, Command] = {
            "help": self._help,
            "new": self._new,
            "import": self._import,
            "export": self._export,
            "as": self._speak_as,
            "listen": listen,
            "mute": mute,
            "cost": self._cost,
            "quit": self._quit,
        }
        self.descriptions = {name: command.__doc__ or "" for name, command in self._own.items()}
        self.descriptions |= {name: tool.description for name, tool in table.game.tools.items()}

    def run(self, line: str) -> None:
        typed, _, rest = line.removeprefix("/").partition(" ")
        name = self._resolve(typed or "help")
        if name in self._own:
            self._own[name](rest.strip())
        else:
            self._table.call(slash.parse(self._table.game.tool(name), rest, self._table.campaign.state))

    def _resolve(self, typed: str) -> str:
        """One word of a name will do where it is enough: /harm, /status."""
        known = [*names.proper(self.descriptions), *SHORT_NAMES.items()]
        found = names.exact(typed, known) or names.partial(typed, known)
        if len(found) == 1:
            return found[0]
        close = [f"/{name}" for name in found or names.near(typed, known)]
        fix = f"did you mean {names.listed(close, 'or')}?" if close else "/help lists them."
        raise TablehandError(f"There is no command /{typed}: {fix}")

    def _help(self, topic: str) -> None:
        """This list, or how one command is used: /help apply_harm"""
        tools = self._table.game.tools
        if topic:
            name = self._resolve(topic.removeprefix("/"))
            say(slash.usage(tools[name]) if name in tools else f"/{name}", "bold")
            say(self.descriptions[name])
            for argument in tools[name].arguments.values() if name in tools else ():
                if meaning := argument.schema.get("description") or names.listed(argument.item.get("enum", ()), "or"):
                    say(f"  {argument.name}: {meaning}", "dim", hanging=4)
            return
        say('Just say what happens, or ask a question. "Undo" takes a step back, and "why?" explains it.\n')
        for short, name in (*names.proper(self._own), *EVERYDAY_TOOLS.items()):
            say(f"  /{short:<8}{self.descriptions[name].removesuffix('.')}", hanging=11)
        say("\nEach tool is a command too, with values in order or as name=value. Tab completes.")
        say(" ".join(f"/{name}" for name in sorted(tools)), "dim")

    def _new(self, name: str) -> None:
        """Make a character, one question at a time"""
        try:
            build_character(self._table, name)
        except (KeyboardInterrupt, EOFError):
            say("Stopped, and no character was made.", "dim")

    def _import(self, file: str) -> None:
        """Add a character from a TOML sheet: /import FILE"""
        if not file:
            raise TablehandError("Name the sheet: /import FILE")
        say(sheets.import_sheet(self._table, Path(file.strip("\"'")).expanduser()))

    def _export(self, character: str) -> None:
        """Save a character as a TOML sheet in this folder: /export NAME"""
        if not character:
            raise TablehandError("Name the character: /export NAME")
        path = Path(f"{names.fold(self._table.campaign.state.character(character).name)}.toml")
        write_new(path, [sheets.sheet_text(self._table, character)])
        say(f"Wrote {path.resolve()}.")

    def _speak_as(self, character: str) -> None:
        """Say who "I" is when you type: /as NAME"""
        self.speaker = self._table.campaign.state.character(character).name if character else None
        say(f'"I" now means {self.speaker or "whoever has the spotlight"}.')

    def _cost(self, _: str) -> None:
        """Show the tokens that the language model has used"""
        uses_model = self._table.settings.uses_model
        say(str(self._table.agent.usage) if uses_model else "No model is set, so nothing has been spent.")

    def _quit(self, _: str) -> None:
        """Leave (or Ctrl-D)"""
        raise EOFError
