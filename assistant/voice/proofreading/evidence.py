"""What speaks for and against each edit to a transcript."""

from collections.abc import Sequence
from math import asinh, log

from tablehand.assistant.voice.prompt import Prompt
from tablehand.assistant.voice.proofreading.edits import Edit, Editor
from tablehand.assistant.voice.proofreading.expectations import START, Expectations, expectations_of
from tablehand.assistant.voice.proofreading.phrasebook import EDGE, symbol_of
from tablehand.assistant.voice.proofreading.spoken import (
    FACES,
    NUMBERS,
    Spoken,
    best_echo,
    rough_sound,
    sound_distance,
    spoken,
    stem,
)
from tablehand.assistant.voice.transcript import Witness, Word, text_of

Evidence = dict[str, float]

WORDS_AFFECTED_AFTER = 3
WORD_ALLOWANCE, LETTER_ALLOWANCE = 3.0, 0.5  # or a longer wording would never be worth weighing
LEAST_PROMISE = -2.0
SOFTENING_NATS = 3.0
RARE_LOG_CHANCE = -7.0
SURE_CONFIDENCE = 0.9


def weighed_edits(
    words: Sequence[Word], wordings: Sequence[Spoken], witness: Witness, prompt: Prompt
) -> dict[Edit, Evidence]:
    expectations = expectations_of(prompt)
    editor = Editor(words, expectations)
    senses = _gains_in_sense(editor, editor.edits(wordings), expectations)

    def promise(edit: Edit) -> tuple[bool, float]:
        old, new = editor.said_for(edit.start, edit.end), edit.said
        longer = WORD_ALLOWANCE * (len(new) - len(old)) + LETTER_ALLOWANCE * (len("".join(new)) - len("".join(old)))
        return edit.rank is not None, senses[edit] + longer

    ranked = sorted(((promise(edit), index, edit) for index, edit in enumerate(senses)), reverse=True)
    edits = [edit for promised, _, edit in ranked[: witness.most_weighed] if promised > (False, LEAST_PROMISE)]
    found = {}
    for edit, sound in gains_in_sound(words, edits, witness, prompt).items():
        old = editor.said_for(edit.start, edit.end)
        gained, lost = _traits(edit.said, expectations), _traits(old, expectations)
        found[edit] = {name: gained[name] - lost[name] for name in gained} | {
            "edit": 1,
            "sound": sound,
            "softened sound": softened(sound),
            "sense": senses[edit],
            "softened sense": softened(senses[edit]),
            "second opinion": edit.rank == 0,
            "guessed number": edit.rank is None and gained["numbers"] > lost["numbers"],
            **_losses(words[edit.start : edit.end], edit, expectations),
            **_likeness(old, edit, wordings[-1] if wordings else (), expectations),
        }
    return found


def gains_in_sound(words: Sequence[Word], edits: Sequence[Edit], witness: Witness, prompt: Prompt) -> dict[Edit, float]:
    if not edits:
        return {}
    as_written, *sounds = witness.likelihoods([text_of(words), *(text_of(e.put_into(words)) for e in edits)], prompt)
    return {edit: sound - as_written for edit, sound in zip(edits, sounds, strict=True)}


def softened(nats: float) -> float:
    return SOFTENING_NATS * asinh(nats / SOFTENING_NATS)


def _losses(gone: Sequence[Word], edit: Edit, expectations: Expectations) -> Evidence:
    lost = [word for word in spoken(text_of(gone)) if word not in edit.said]
    return {
        "new names lost": sum(word.new_name for word in gone),
        "names lost": sum(stem(word) in expectations.name_words for word in lost),
        "numbers lost": sum(word in NUMBERS for word in lost),
        "sure words lost": sum(
            w.confidence > SURE_CONFIDENCE and not set(spoken(w.text)) <= set(edit.said) for w in gone
        ),
    }


def _likeness(old: Spoken, edit: Edit, unprompted: Spoken, expectations: Expectations) -> Evidence:
    """To what was written, and to what the witness heard while it expected nothing."""
    fresh = [word for word in edit.said if word not in old]
    is_name = any(stem(word) in expectations.name_words for word in fresh)
    agreed = sum(word in unprompted and word not in edit.said and expectations.book.knows(word) for word in old)
    sounds, old_sounds = len(rough_sound(edit.said)), len(rough_sound(old))
    echo, share_guessed = best_echo(edit.said, unprompted), edit.sounds_guessed / max(sounds, 1)
    return {
        "name": is_name,
        "guessed name": is_name and edit.rank is None,
        "sounds guessed": edit.sounds_guessed,
        "share guessed": share_guessed,
        "share of name guessed": is_name * share_guessed,
        "sounds changed": sound_distance(old, edit.said),
        "sounds added": max(sounds - old_sounds, 0),
        "sounds dropped": max(old_sounds - sounds, 0),
        "words not heard": sum(word not in unprompted for word in fresh),
        "agreed words overruled": (is_name or not NUMBERS.isdisjoint(fresh)) * agreed,
        "echo": echo,
        "echo of name": is_name * echo,
    }


def _gains_in_sense(editor: Editor, edits: Sequence[Edit], expectations: Expectations) -> dict[Edit, float]:
    said, contexts, totals = (*editor.said, EDGE), [START], [0.0]
    for word in said:
        expected, context = expectations.step(contexts[-1], word)
        contexts.append(context)
        totals.append(totals[-1] + expected)
    gains = {}
    for edit in edits:
        start, end = editor.starts[edit.start], editor.starts[edit.end]
        after = said[end : end + WORDS_AFFECTED_AFTER]
        before = totals[end + len(after)] - totals[start]
        gains[edit] = expectations.of_words(contexts[start], edit.said + after) - before
    return gains


def _traits(said: Spoken, expectations: Expectations) -> Evidence:
    book = expectations.book
    names = [word for word in said if stem(word) in expectations.name_words]
    return {
        "names": len(names),
        # A name's spelling is a poor guide to its sound, so a recogniser that was not told it always holds it unlikely.
        "letters of odd names": sum(len(word) for word in names if not book.knows(word)),
        "letters of game words": sum(len(word) for word in said if expectations.is_game_word(word)),
        "unknown words": sum(not expectations.knows(word) for word in said),
        "numbers": sum(word in NUMBERS or word in FACES for word in said),
        "commonness": sum(
            log(book.chance((), word)) if book.knows(word) and symbol_of(word) == word else RARE_LOG_CHANCE
            for word in said
        ),
    }
