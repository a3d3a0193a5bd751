from tablehand.assistant.terminal.layout import lines

EVENTS = ["Dr. Osei takes 2 harm: health 2 of 4.", "J. Reyes is down.", "Who is next?"]
REPLY = " ".join(EVENTS)


def test_a_long_reply_has_an_event_to_a_line():
    assert lines(REPLY, ["apply_harm"], 40) == EVENTS


def test_a_short_reply_and_a_rule_stay_whole():
    assert lines(REPLY, ["apply_harm"], 80) == lines(REPLY, ["lookup_rule"], 40) == [REPLY]


def test_what_was_undone_stays_under_its_label():
    assert lines(f"Undone: {REPLY} Now Osei: health 4/4.", ["undo"], 40) == [
        f"Undone: {REPLY}",
        "Now Osei: health 4/4.",
    ]


def test_a_label_stays_with_what_it_introduces():
    parts = ["Corrected. Scene 2 begins.", "Scene idea: A door stands open. Who left it so?"]
    assert lines(" ".join(parts), ["start_scene"], 40) == parts
