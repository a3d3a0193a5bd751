"""A Markdown file of house rules, cut into rules that are each fit to be spoken."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from tablehand.tools.wording import full_stop

UNTITLED = "House rules"
MAX_TITLE_WORDS = 6
MAX_SPOKEN_LENGTH = 400
SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
LABEL = re.compile(r"(.+?)(?::| [-–—]) (.+)")
FRONT_MATTER = re.compile(r"\A---\s*\n(?:\w+:.*\n(?:[ -].*\n)*)+---\s*\n")
TICK_BOX = re.compile(r"^\[[ xX]\] ")
TYPED_BULLET = re.compile(r"^[ \t]*[•·–][ \t]*", re.M)
GENERIC_HEADING = re.compile(r"\b(?:house ?rules?|homebrew|rulings|misc\w*|other|general|notes|session)\b", re.I)


@dataclass(frozen=True)
class HouseRule:
    heading: str  # UNTITLED where it says nothing about the rule
    label: str  # the few words before a colon or dash, if any
    text: str

    @property
    def named_by_heading(self) -> "HouseRule":
        return self if self.heading == UNTITLED else HouseRule(UNTITLED, self.heading, self.text)

    @property
    def title(self) -> str:
        if not self.label:
            return self.heading
        return self.label if self.heading == UNTITLED else f"{self.heading}, {self.label}"


def parse(source: str) -> list[HouseRule]:
    source = TYPED_BULLET.sub("- ", FRONT_MATTER.sub("", source))
    heading, lead, rules = UNTITLED, "", []
    for block in Node(MarkdownIt().enable(["table", "strikethrough"]).parse(source)).children:
        if block.type == "heading" or _is_label(block):
            heading, lead = _text(block).rstrip(":. "), ""
            heading = heading if heading and not GENERIC_HEADING.search(heading) else UNTITLED
        elif _leads_a_list(block):
            lead = _text(block)
        else:
            for statement in _statements(block, lead):
                rules += _rules(heading, statement)
            lead = ""
    return rules


def _is_label(block: Node) -> bool:
    """A short line in bold or ending in a colon, which people use as a heading."""
    if block.type != "paragraph" or len(_text(block).split()) > MAX_TITLE_WORDS:
        return False
    spans = [span.type for span in block.children[0].children if span.type != "text" or span.content.strip(": ")]
    return _text(block).endswith(":") or (spans == ["strong"] and not _text(block).endswith((".", "!")))


def _leads_a_list(block: Node) -> bool:
    following = block.next_sibling
    return block.type == "paragraph" and _text(block).endswith(":") and bool(following and "list" in following.type)


def _statements(block: Node, lead: str) -> Iterator[str]:
    match block.type:
        case "paragraph":
            yield from (f"{lead} {line}" for line in _lines(block))
        case "list_item":
            yield from _item(block, lead)
        case "table":
            header, *rows = ([_text(cell) for cell in row.children] for part in block.children for row in part.children)
            for first, *rest in rows:
                cells = rest if len(rest) == 1 else map(" ".join, zip(header[1:], rest, strict=True))
                yield f"{first}: {', '.join(cells)}"
        case "fence" | "code_block":
            yield from block.content.splitlines()
        case _:
            for child in block.children:
                yield from _statements(child, lead)


def _item(item: Node, lead: str) -> Iterator[str]:
    """Bullets under a bullet are details of it, so they are said with it."""
    own = TICK_BOX.sub("", " ".join(_text(part) for part in item.children if part.type == "paragraph"))
    details = [said.strip() for part in item.children if part.type != "paragraph" for said in _statements(part, "")]
    if details and own and not own.endswith((".", "!", "?", ":")):
        own += ":" if len(own.split()) <= MAX_TITLE_WORDS else "."
    yield " ".join([lead, own, *map(_sentence, filter(None, details))])


def _lines(paragraph: Node) -> list[str]:
    """Lines that each start with a label are a list without bullets. Any others are one wrapped paragraph."""
    lines = [line for line in _spans(paragraph).splitlines() if line.strip()]
    return lines if all(map(_labelled, lines)) else [" ".join(lines)]


def _labelled(statement: str) -> tuple[str, str] | None:
    found = LABEL.fullmatch(statement.strip())
    return (found[1], found[2]) if found and len(found[1].split()) <= MAX_TITLE_WORDS else None


def _rules(heading: str, statement: str) -> list[HouseRule]:
    whole = " ".join(statement.split())
    label, text = _labelled(whole) or ("", whole)
    pieces: list[str] = []
    for sentence in SENTENCE_END.split(text) if re.search(r"\w", text) else ():
        if pieces and len(pieces[-1]) + len(sentence) < MAX_SPOKEN_LENGTH:
            pieces[-1] += f" {sentence}"
        else:
            pieces.append(sentence)
    return [HouseRule(heading, label, _sentence(piece)) for piece in pieces]


def _sentence(text: str) -> str:
    return full_stop(text[0].upper() + text[1:])


def _text(node: Node) -> str:
    return " ".join(_spans(node).split())


def _spans(node: Node) -> str:
    if node.type in ("s", "image"):  # a rule that is struck out no longer holds
        return ""
    if node.type in ("softbreak", "hardbreak"):
        return "\n"
    return node.content if node.type in ("text", "code_inline") else "".join(map(_spans, node.children))
