"""Denial of Service in our own words. Its numbers come from the engine's data and the campaign's settings."""

from tablehand.rules.denial_of_service.board import Settings
from tablehand.rules.denial_of_service.entries_characters import character_entries
from tablehand.rules.denial_of_service.entries_gear import gear_entries
from tablehand.rules.denial_of_service.entries_harm import harm_entries
from tablehand.rules.denial_of_service.entries_moves import move_entries
from tablehand.rules.denial_of_service.entries_play import PLAY_ENTRIES
from tablehand.rules.entries import ORACLE, Entry


def entries(settings: Settings) -> tuple[Entry, ...]:
    return (
        *PLAY_ENTRIES,
        *harm_entries(settings),
        *character_entries(settings),
        *move_entries(settings),
        *gear_entries(settings),
        ORACLE,
    )
