"""Settings for hearing and speaking."""

from typing import Literal

from pydantic import BaseModel, Field

NO_MODEL = "none"


class VoiceSettings(BaseModel):
    speech_model: str = Field(
        default="openai/whisper-base.en",
        description="Whisper model: openai/whisper-*, any faster-whisper name (small.en, large-v3) or a folder.",
    )
    second_speech_model: str = Field(
        default="nvidia/parakeet-ctc-0.6b",
        description="Model that checks what the first heard: nvidia/parakeet-ctc-*, a larger Whisper, or none.",
    )
    speech_device: Literal["auto", "cpu", "cuda"] = Field(
        default="auto", description="Where Whisper runs; auto uses a GPU if one works."
    )
    microphone: str | None = Field(
        default=None, description="Microphone by number or part of its name (see `tablehand devices`)."
    )
    wake_name: str = Field(default="Tablehand", min_length=1, description="The name that addresses the assistant.")
    listening: Literal["open", "wake-name", "push-to-talk"] = Field(
        default="open",
        description="open: all table talk is heard; wake-name: only what names the assistant; push-to-talk: on a key.",
    )
    speak: bool = Field(default=False, description="Speak replies aloud (needs the `speak` extra).")
    piper_voice: str = Field(
        default="en_US-ljspeech-medium", description="Piper voice for spoken replies, by name or as an .onnx file."
    )
    transcription_url: str | None = Field(
        default=None, description="Base URL of an OpenAI-compatible transcription server to use instead of Whisper."
    )
    transcription_model: str = Field(default="whisper-1", description="Model to ask the transcription server for.")

    @property
    def speech_models(self) -> list[str]:
        """The first pass, and the second if there is one."""
        single = self.second_speech_model in (NO_MODEL, "", self.speech_model)
        return [self.speech_model] if single else [self.speech_model, self.second_speech_model]
