"""Tokens used since the program started."""

from dataclasses import dataclass

from tablehand.tools.wording import counted


@dataclass
class Usage:
    requests: int = 0
    failures: int = 0  # requests that brought no usable reply
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    counted_requests: int = 0  # a failed request, and some servers, give no count

    def add(self, input_tokens: int, cached_tokens: int, output_tokens: int) -> None:
        self.counted_requests += 1
        self.input_tokens += input_tokens
        self.cached_tokens += cached_tokens
        self.output_tokens += output_tokens

    def __str__(self) -> str:
        if not self.requests:
            return "No model has been called this session."
        cached = f" ({self.cached_tokens:,} of them cached)" if self.cached_tokens else ""
        missing = self.requests - self.counted_requests
        return (
            f"{counted(self.requests, 'model request')} this session: "
            f"{self.input_tokens:,} tokens in{cached}, {self.output_tokens:,} out."
        ) + (f" The server gave no count for {missing}." if missing else "")
