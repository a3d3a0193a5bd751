"""What the GM's page can ask for. Each action is a plain function, run off the event loop."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any

from pydantic import ConfigDict, Field, JsonValue, validate_call

from tablehand.assistant import shelf
from tablehand.assistant.messages import Answer, Utterance
from tablehand.assistant.page.room import Room
from tablehand.rules.errors import OutOfTurn, TablehandError
from tablehand.tools.arguments import Name
from tablehand.tools.calls import Call, Json
from tablehand.tools.common.overrides import NAME_TOOLS
from tablehand.tools.registry import Argument

MAX_ROLLS = 100
Answers = dict[str, list[str]]
ACTIONS: dict[str, Callable[..., Json]] = {}


def action(function: Callable[..., Json]) -> Callable[..., Json]:
    ACTIONS[function.__name__] = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(function)
    return function


@action
def call(room: Room, /, tool: str, args: Json | None = None) -> Json:
    with room.watcher() as watcher:
        return _outcome(watcher.table.call(Call(tool, args or {})))


@action
def say(room: Room, /, text: str) -> Json:
    with room.watcher() as watcher:
        watcher.expect(watcher.table.submit(Utterance(text)), text)
    return {}


@action
def settle(room: Room, /, turn: int, accept: bool) -> Json:
    with room.watcher() as watcher, watcher.table.lock:
        table = watcher.table
        pending = table.dialogue.waiting(table.campaign.clock())
        if pending is None or pending.turn != turn:
            raise TablehandError("That has been settled already: see the feed.")
        return _outcome(table.settle(accept=accept))


@action
def microphone(room: Room, /, on: bool) -> Json:
    with room.watcher() as watcher:
        watcher.microphone.switch(on=on)
    return {}


@action
def talk(room: Room, /, held: bool) -> Json:
    with room.watcher() as watcher:
        watcher.microphone.talk(held=held)
    return {}


@action
def rules(room: Room, /, question: str = "") -> Json:
    """The entries that answer a question, or the whole book without one. Neither goes into the feed."""
    with room.watcher() as watcher:
        table = watcher.table
        book = {entry.title: entry for entry in table.game.entries(table.campaign.state)}
        if not question.strip():
            return {"answer": "", "entries": list(book.values())}
        (record,) = table.call(Call("lookup_rule", {"question": question}), dry_run=True).calls
        titles = record.to_json().get("result", {}).get("entries", [])
        return {"answer": record.text, "entries": [book[title] for title in titles if title in book]}


@action
def odds(room: Room, /, rolls: Annotated[list[Json], Field(min_length=1, max_length=MAX_ROLLS)]) -> Json:
    """`get_odds` for each set of arguments, or null where it refuses."""
    with room.watcher() as watcher:
        answer = watcher.table.call(*(Call("get_odds", args) for args in rolls), dry_run=True)
    return {"odds": [record.to_json().get("result") for record in answer.calls]}


@action
def values(room: Room, /, character: str) -> Json:
    """What `set_value` can set on a sheet, by its dotted path."""
    with room.watcher() as watcher:
        state = watcher.table.campaign.state
    person = state.person(character)
    unlisted = dict.fromkeys(".".join(path) for path in state.unlisted_values(person))
    held = dict(_flattened(person.model_dump(mode="json", exclude=set(NAME_TOOLS))))
    return {"values": held | {path: None for path in unlisted if path not in held}}


@action
def settings(room: Room, /) -> Json:
    with room.watcher() as watcher:
        chosen = watcher.table.campaign.state.settings
    remarks = {name: field.description for name, field in type(chosen).model_fields.items()}
    return {"values": dict(_flattened(chosen.model_dump(mode="json"))), "remarks": remarks}


@action
def tools(room: Room, /) -> Json:
    """Every tool's arguments with the names that they can take now, for the page to make forms of."""
    with room.watcher() as watcher:
        game, state = watcher.table.game, watcher.table.campaign.state
    slots = {argument.slot for tool in game.tools.values() for argument in tool.arguments.values()}
    return {
        "tools": {
            name: {"description": tool.description, "arguments": [_field(each) for each in tool.arguments.values()]}
            for name, tool in game.tools.items()
        },
        "names": {slot: list(dict.fromkeys(name for _, name in state.spellings(slot))) for slot in slots if slot},
    }


@action
def builder(room: Room, /, answers: Answers) -> Json:
    """The questions of character creation, each with only what the other answers leave open."""
    with room.watcher() as watcher:
        steps = watcher.table.game.build_steps
    return {"steps": [vars(step) | {"options": {o: step.options[o] for o in step.left(answers)}} for step in steps]}


@action
def build(room: Room, /, name: str, answers: Answers, player: str | None = None) -> Json:
    with room.watcher() as watcher:
        game = watcher.table.game
        asked = {step.key: answers.get(step.key, []) for step in game.build_steps}
        if short := [step for step in game.build_steps if not step.optional and len(asked[step.key]) != step.picks]:
            raise TablehandError(f'Choose {short[0].picks} under "{short[0].prompt}"')
        args = game.assemble(name, asked) | {"player": player or None}
        return _outcome(watcher.table.call(Call("create_character", args)))


@action
def phrases(room: Room, /) -> Json:
    """Things to try, for a campaign that still has the sample's cast."""
    with room.watcher() as watcher:
        game, state = watcher.table.game, watcher.table.campaign.state
    sample = shelf.sample(game.key)
    cast = {each.args.get("name") for each in sample.setup} if sample else set()
    return {"phrases": sample.phrases if sample and any(c.name in cast for c in state.characters) else []}


@action
def campaigns(room: Room, /) -> Json:
    return room.offers()


@action
def open_campaign(room: Room, /, handle: str) -> Json:
    room.open(handle)
    return {}


@action
def start_campaign(room: Room, /, game: str, name: Name, sample: bool = False) -> Json:
    room.start(game, name, from_sample=sample)
    return {}


def _outcome(answer: Answer) -> Json:
    """`refusal` is for one that no button under the feed can get round."""
    refusals = [r.text for r in answer.calls if not r.ok and not isinstance(r.outcome, OutOfTurn)]
    return {"refusal": refusals[0] if refusals and not (answer.question or answer.proposed) else None}


def _flattened(held: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, JsonValue]]:
    for name, value in held.items():
        if isinstance(value, dict) and value:
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def _field(argument: Argument) -> Json:
    item = argument.item
    return {
        "name": argument.name,
        "required": argument.required,
        "many": argument.many,
        "type": item.get("type"),
        "slot": argument.slot,
        "open": item.get("open", False),
        "choices": item.get("enum"),
        "default": argument.schema.get("default"),
        "description": argument.schema.get("description"),
    }
