"""Recognition by any server that speaks OpenAI's transcription API."""

import io
import math
import wave
from functools import partial

import httpx2
import numpy as np
from pydantic import BaseModel, ValidationError

from tablehand.assistant.agent.endpoint import Endpoint, find_endpoint
from tablehand.assistant.voice.audio import RATE_HZ, Samples, to_pcm16
from tablehand.assistant.voice.transcript import Decoder, Transcript, Word
from tablehand.config.voice import VoiceSettings
from tablehand.rules.errors import TablehandError

OWN_KEY = "TABLEHAND_TRANSCRIPTION_KEY"
TIMEOUT_S = 20
MOST_CHARACTERS = 2_000  # of text for one stretch of speech, which is never over half a minute


class TranscriptionTrouble(TablehandError):
    pass


class _Segment(BaseModel):
    avg_logprob: float | None = None
    no_speech_prob: float | None = None


class _Reply(BaseModel):
    text: str
    segments: list[_Segment] | None = None


class TranscriptionServer:
    def __init__(self, settings: VoiceSettings) -> None:
        self._endpoint = endpoint = _endpoint(str(settings.transcription_url))
        self._model = settings.transcription_model
        self._client = httpx2.Client(
            base_url=endpoint.url,
            headers={"Authorization": f"Bearer {endpoint.key}"} if endpoint.key else {},
            timeout=TIMEOUT_S,
            trust_env=not endpoint.is_local,  # speech for this machine must not go by way of the shell's proxy
        )

    def prepare(self, samples: Samples) -> Decoder:
        sound = io.BytesIO()
        with wave.open(sound, "wb") as file:
            file.setparams((1, 2, RATE_HZ, 0, "NONE", ""))
            file.writeframes(to_pcm16(samples))
        return partial(self._transcribe, sound.getvalue())

    def check(self) -> None:
        self.prepare(np.zeros(RATE_HZ, np.float32))("")

    def _transcribe(self, sound: bytes, prompt: str) -> Transcript:
        reply = self._ask(sound, prompt)
        segments = reply.segments or [_Segment()]
        confidence = math.exp(min(0, *(segment.avg_logprob or 0 for segment in segments)))
        words = tuple(Word(word, confidence) for word in reply.text[:MOST_CHARACTERS].split())
        return Transcript(words, min(segment.no_speech_prob or 0 for segment in segments))

    def _ask(self, sound: bytes, prompt: str) -> _Reply:
        # Only Whisper models have the verbose format, which carries what the guards want.
        style = "verbose_json" if "whisper" in self._model.lower() else "json"
        fields = {"model": self._model, "language": "en", "prompt": prompt, "response_format": style}
        server = f"The transcription server at {self._endpoint.place}"
        try:
            response = self._client.post(
                "audio/transcriptions", data=fields, files={"file": ("speech.wav", sound, "audio/wav")}
            )
            return _Reply.model_validate_json(response.raise_for_status().content)
        except httpx2.HTTPStatusError as error:
            raise TranscriptionTrouble(
                f"{server} answered {error.response.status_code}: "
                f"check transcription_url, transcription_model and {self._endpoint.key_variable}."
            ) from error
        except httpx2.HTTPError as error:
            raise TranscriptionTrouble(f"{server} did not answer: start it, or unset transcription_url.") from error
        except ValidationError as error:
            raise TranscriptionTrouble(f"{server} sent no transcript: check transcription_url.") from error


def _endpoint(url: str) -> Endpoint:
    return find_endpoint(url, OWN_KEY, "transcription_url")
