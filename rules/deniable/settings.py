"""The house rulings that a campaign can change."""

from typing import Annotated

from pydantic import Field, field_validator

from tablehand.rules.names import listed
from tablehand.rules.table import CampaignSettings

TARGET_NUMBERS = {"easy": 8, "standard": 11, "hard": 14, "very hard": 17, "near impossible": 20}
DEFAULT_DIFFICULTY = "standard"
MAX_TARGET_NUMBER = 100
MAX_WEEKS = 520


class DeniableSettings(CampaignSettings):
    target_numbers: dict[str, Annotated[int, Field(ge=1, le=MAX_TARGET_NUMBER)]] = Field(
        default=TARGET_NUMBERS, description="The number to meet at each named difficulty"
    )
    snake_eyes_always_fail: bool = Field(default=False, description="Two ones fail a test whatever its total")
    significant_weeks: int = Field(
        default=4, ge=1, le=MAX_WEEKS, description="Weeks that a significant injury takes to heal once treated"
    )
    fatal_weeks: int = Field(
        default=8, ge=1, le=MAX_WEEKS, description="Weeks that a fatal injury takes to heal after a doctor's care"
    )
    injury_penalty: int = Field(
        default=0, ge=0, le=10, description="Taken off every test for each significant or fatal injury"
    )
    strict_pyramid: bool = Field(default=False, description="The +2 tier may never outgrow the +1 tier")

    @field_validator("target_numbers")
    @classmethod
    def _every_difficulty(cls, numbers: dict[str, int]) -> dict[str, int]:
        if set(numbers) != set(TARGET_NUMBERS):
            raise ValueError(f"should hold {listed(TARGET_NUMBERS)}")
        return {difficulty: numbers[difficulty] for difficulty in TARGET_NUMBERS}

    @property
    def default_target(self) -> int:
        return self.target_numbers[DEFAULT_DIFFICULTY]

    def difficulty(self, target_number: int) -> str | None:
        return next((name for name, number in self.target_numbers.items() if number == target_number), None)
