"""The first run, and the first words of every later one."""

from pathlib import Path

from tablehand.assistant import shelf
from tablehand.assistant.printing import say
from tablehand.assistant.table import Table
from tablehand.assistant.terminal import layout, output
from tablehand.assistant.terminal.questions import choose
from tablehand.rules.names import fold
from tablehand.tools.calls import Call
from tablehand.tools.games import GAMES, load_game
from tablehand.tools.wording import full_stop


def last_or_first(game: str | None) -> Path:
    try:
        return shelf.last(game)
    except shelf.NoCampaign:
        say("Welcome to Tablehand. It keeps the books while you play.", "bold")
    games = [load_game(key) for key in ([game] if game else GAMES)]
    samples = {f"{each.title} sample": (each, sample) for each in games if (sample := shelf.sample(each.key))}
    empty = {f"Empty {each.title} campaign": each for each in games}
    remarks = {label: sample.title for label, (_, sample) in samples.items()} | dict.fromkeys(empty, "")
    (label,) = choose("Where would you like to start?", remarks) or list(remarks)[:1]
    if label in samples:
        return shelf.start(samples[label][0].key, label, from_sample=True)
    return shelf.start(empty[label].key, empty[label].title)


def choose_game() -> str:
    keys = {load_game(key).title: key for key in GAMES}
    (title,) = choose("Which game?", dict.fromkeys(keys, "")) or list(keys)[:1]
    return keys[title]


def greet(table: Table) -> None:
    campaign, sample = table.campaign, shelf.sample(table.game.key)
    title, name = table.game.title, campaign.path.stem
    say(f"\n{title}" if fold(name) == fold(title) else f"\n{title}: {name}", "bold")
    with campaign.reading():
        played = bool(campaign.log.standing(1))
    if not campaign.state.characters:
        say("There is no one here yet. /new makes a character with you, and /random makes one at once.")
    elif sample and not played:
        say("Three things to try:")
        for phrase in sample.phrases:
            say(f"  {phrase}", "cyan")
    else:
        output.say_lines(_story_so_far(table))
    say("/help shows the commands. Everything is saved as you go.\n", "dim")


def _story_so_far(table: Table) -> list[str]:
    """The recap, less what the panel beneath it shows."""
    game, campaign = table.game, table.campaign
    party = [f"{c.name}: {game.glance(campaign.state, c)}" for c in campaign.state.characters]
    recap = campaign.play([Call("recap")])[0].text
    for shown in map(full_stop, [*game.situation(campaign.state, campaign.clock()), *party]):
        recap = recap.replace(f" Now: {shown}", "", 1).replace(f" {shown}", "", 1)
    return layout.events(recap)
