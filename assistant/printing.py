"""Text on a terminal. What people wrote stays text: no markup is read, and no escape gets through."""

import re

# Control characters other than tab and newline, and the marks that reorder a line.
UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    return UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def say(text: str, style: str = "", *, hanging: int = 0) -> None:
    """`hanging` indents what wraps on a terminal, so that each line's start can be found."""
    from rich.console import Console
    from rich.text import Text

    console = Console()
    line = Text(harmless(text), style)
    if hanging and console.is_terminal and line.cell_len > console.width > 2 * hanging:
        line = Text("\n" + " " * hanging).join(line.wrap(console, console.width - hanging))
    console.print(line, soft_wrap=not console.is_terminal)
