"""Settings for the language model. None is called until `model` is set."""

from typing import Literal

from pydantic import BaseModel, Field


class LlmSettings(BaseModel):
    model: str | None = Field(default=None, description="Chat model that takes what the local listener cannot settle.")
    base_url: str | None = Field(default=None, description="An OpenAI-compatible server to use instead of OpenAI.")
    interpreter: Literal["auto", "local", "llm"] = Field(
        default="auto", description="auto: the model gets what the listener cannot settle; llm: commands too."
    )
    model_patience_s: float = Field(default=30, gt=0, description="Seconds without progress before giving up on it.")
    model_reply_tokens: int = Field(default=2_000, gt=0, description="Longest reply it may write, reasoning included.")

    @property
    def uses_model(self) -> bool:
        return bool(self.model) and self.interpreter != "local"
