import pytest

from tablehand.config.places import settings_file
from tablehand.config.settings import load_settings, save_settings
from tablehand.rules.errors import TablehandError


def write(content):
    settings_file().parent.mkdir(parents=True)
    settings_file().write_bytes(content)


def test_an_option_beats_a_variable_which_beats_the_file(monkeypatch):
    write(b'model = "file"\nwake_name = "file"\npiper_voice = "file"')
    monkeypatch.setenv("TABLEHAND_MODEL", "variable")
    monkeypatch.setenv("TABLEHAND_WAKE_NAME", "variable")
    settings = load_settings(model="option", wake_name=None)
    assert (settings.model, settings.wake_name, settings.piper_voice) == ("option", "variable", "file")


@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_a_byte_order_mark_and_other_line_endings_read_the_same(end):
    write(f'\ufeff# mine{end}wake_name = "Zoë"{end}{end}'.encode())
    assert load_settings().wake_name == "Zoë"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'\nwakename = "Hal"', 'line 2: there is no setting "wakename": did you mean wake_name?'),
        (b'\n\nlistening = "loud"', "line 3: listening should be 'open'"),
        ("\nspeak =\xa0true".encode(), r"line 2, column 8); correct 'speak =\xa0true'"),
        ('\nwake_name = "Zoë"'.encode("cp1252"), "not UTF-8 text at line 2"),
        ('wake_name = "Hal"'.encode("utf-16"), "save it as UTF-8"),
        (b"#" * 1_000_001, "over 1,000,000 bytes"),
    ],
    ids=["misspelt", "bad value", "no-break space", "cp1252", "utf-16", "huge"],
)
def test_a_faulty_file_names_the_cause_and_the_line(content, cause):
    write(content)
    with pytest.raises(TablehandError) as raised:
        load_settings()
    assert cause in str(raised.value)


def test_saving_keeps_comments_and_other_settings():
    write(b'# mine\nwake_name = "Hal"\nmodel = "old"\n')
    save_settings(model=None, speak=True)
    assert settings_file().read_text() == '# mine\nwake_name = "Hal"\nspeak = true\n'
