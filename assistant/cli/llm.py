"""The commands for a language model: choosing one, scoring it and checking on it."""

from typing import TYPE_CHECKING, Annotated

import typer

from tablehand.assistant.cli.options import BaseUrlOption, ModelOption
from tablehand.assistant.printing import say
from tablehand.rules.errors import TablehandError

if TYPE_CHECKING:
    from tablehand.assistant.agent.evaluation import Mark
    from tablehand.config.llm import LlmSettings

OTHER_SERVER = "Another OpenAI-compatible server"
SERVERS = {"OpenAI": None, "Ollama": "http://localhost:11434/v1", "llama.cpp": "http://localhost:8080/v1"}
NOT_FOR_CHAT = ("embed", "whisper", "tts", "dall-e", "moderation", "transcribe", "realtime", "image", "audio")
GOOD_ENOUGH = 0.85


def setup(
    model: ModelOption = None,
    base_url: BaseUrlOption = None,
    off: Annotated[bool, typer.Option("--off", help="Forget the model, and play without one.")] = False,
) -> None:
    """Choose a model server and a model, test a tool call, and save the choice."""
    from tablehand.config.settings import load_settings, save_settings

    saved = load_settings()
    if off:
        save_settings(model=None, base_url=None)
        say("The saved model is forgotten.")
        return
    url = base_url if base_url or model else _choose_server()

    from tablehand.assistant.agent.endpoint import find_endpoint
    from tablehand.assistant.agent.probe import try_tool_call

    endpoint = find_endpoint(url)
    settings = saved.model_copy(update={"base_url": url, "model": model})
    settings.model = model or _choose_model(settings)
    say(f"Asking {settings.model} for a tool call…")
    try_tool_call(settings)
    path = save_settings(model=settings.model, base_url=url)
    say(f"It works, and is saved in {path}.", "green")
    if not endpoint.is_local:
        say(f"What the listener cannot settle will go to {endpoint.place}, with the sheets and relevant notes.")
    if endpoint.key:
        say(f"The key is never saved: keep {endpoint.key_variable} set.")
    say("`tablehand eval` scores the model, and `tablehand setup --off` goes back to playing without one.")


def evaluate(
    model: ModelOption = None,
    base_url: BaseUrlOption = None,
    game: Annotated[str | None, typer.Option(metavar="NAME", help="Only this game's cases.")] = None,
) -> None:
    """Score the model on bundled cases. No campaign of yours is used."""
    from tablehand.assistant.agent.agent import UNCHANGED
    from tablehand.assistant.agent.evaluation import load_cases, run_cases
    from tablehand.assistant.agent.usage import Usage
    from tablehand.config.settings import load_settings
    from tablehand.tools.games import load_game

    settings = load_settings(model=model, base_url=base_url)
    if not settings.model:
        raise TablehandError("No model is set: run `tablehand setup`, or pass --model.")
    by_game = {key: cases for key, cases in load_cases().items() if not game or key == load_game(game).key}
    say(f"Scoring {settings.model} on {sum(map(len, by_game.values()))} cases…")
    usage, marks = Usage(), []
    for key, cases in by_game.items():
        for mark in run_cases(settings, key, cases, usage):
            if usage.failures == usage.requests:  # the server is at fault, and a score would say nothing
                raise TablehandError(mark.answer.reply.replace(UNCHANGED, "."))
            marks.append(mark)
            if not mark.passed:
                say(f"Missed ({mark.case.kind}): {mark.case.say}\n  {mark.answer.reply or 'No reply.'}", "dim")
    _summarise(marks)
    say(str(usage))


def check_model(settings: "LlmSettings") -> list[tuple[bool, str]]:
    if not settings.uses_model:
        return [(True, "No language model is in use, and none is needed; `tablehand setup` adds one.")]
    from tablehand.assistant.agent.probe import try_tool_call

    try:
        try_tool_call(settings)
    except TablehandError as trouble:
        return [(False, str(trouble))]
    return [(True, f"The model {settings.model} answers and can call tools.")]


def _choose_server() -> str | None:
    chosen = _choose("Server", [*SERVERS, OTHER_SERVER])
    if chosen == "OpenAI":
        return None
    return str(typer.prompt("Base URL", default=SERVERS.get(chosen))).strip()


def _choose_model(settings: "LlmSettings") -> str:
    from tablehand.assistant.agent.probe import list_models

    names = [name for name in list_models(settings) if not any(word in name for word in NOT_FOR_CHAT)]
    if not names:
        raise TablehandError("The server lists no chat model: load one there, or name it with --model.")
    return _choose("Model", names)


def _choose(label: str, options: list[str]) -> str:
    numbered = {str(number): option for number, option in enumerate(options, start=1)}
    for number, option in numbered.items():
        say(f"{number:>3}  {option}")
    known = {option.casefold(): option for option in options} | numbered
    while (answer := typer.prompt(label, default="1").strip().casefold()) not in known:
        say(f"Give a number from 1 to {len(options)}, or a name as it is listed.")
    return known[answer]


def _summarise(marks: "list[Mark]") -> None:
    from statistics import median

    for kind in dict.fromkeys(mark.case.kind for mark in marks):
        results = [mark.passed for mark in marks if mark.case.kind == kind]
        say(f"{kind:<11}{sum(results):>3} of {len(results)}")
    share = sum(mark.passed for mark in marks) / len(marks)
    verdict = "good enough to play with" if share >= GOOD_ENOUGH else "too weak to rely on, so try a larger model"
    say(f"{share:.0%} right, at a median of {median(mark.seconds for mark in marks):.1f} s a turn: {verdict}.", "bold")
