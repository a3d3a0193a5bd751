"""The list that a game adds its own tools to. One of its own with the same name takes a common one's place."""

from tablehand.tools.common import chance, explain, history, lookup, notes, overrides, people, scenes, status

COMMON_TOOLS = (
    status.get_status,
    status.set_spotlight,
    lookup.lookup_rule,
    explain.explain,
    chance.roll_dice,
    chance.ask_oracle,
    history.undo,
    history.redo,
    scenes.start_scene,
    scenes.end_scene,
    scenes.pass_time,
    people.add_npc,
    people.random_character,
    people.add_alias,
    people.rename,
    people.remove,
    notes.add_note,
    notes.recap,
    overrides.set_value,
    overrides.change_setting,
)
