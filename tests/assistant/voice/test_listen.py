"""`tablehand listen --json` with a virtual microphone: PulseAudio, PortAudio, sounddevice and Whisper are all real."""

import os

from tests.support.audio import silence, spoken, virtual_microphone
from tests.support.listening import listening
from tests.support.llm_server import LlmServer, call, text
from tests.support.pipe import tablehand


def test_spoken_harm_and_its_reboot_reach_the_campaign_file(table, sheet):
    with virtual_microphone() as microphone, listening(table.campaign.path, microphone) as product:
        microphone.play(spoken("The bakery by the station is closed."))
        assert product.answer()["reply"] == ""
        microphone.play(silence(1.5))
        microphone.play(spoken("Kestrel takes five harm."))
        assert "reboot" in product.answer()["reply"].lower()
    assert (sheet("Kestrel")["health"], sheet("Kestrel")["status"]) == (2, "rebooting")
    kept = [file for file in table.campaign.path.parent.rglob("*") if file.is_file()]
    assert all(file.name.startswith("squad.db") and b"bakery" not in file.read_bytes() for file in kept)


def test_speech_reaches_the_agent_and_its_tool_call_the_sheet(table, sheet):
    with LlmServer() as server, virtual_microphone() as microphone:
        server.script(call("apply_harm", character="Vesper", harm=3), text("Sparks fly."))
        options = ("--model", "scripted", "--base-url", server.url, "--interpreter", "llm")
        with listening(table.campaign.path, microphone, *options) as product:
            microphone.play(spoken("Vesper takes three harm."))
            assert product.answer()["route"] == "llm"
    assert "Vesper takes" in str(server.requests[0].body["messages"][-1])
    assert sheet("Vesper")["health"] == 4


def test_an_unplugged_microphone_is_reported_and_picked_up_again(table, sheet):
    with virtual_microphone() as microphone, listening(table.campaign.path, microphone) as product:
        microphone.unplug()
        product.notices.until("plug it back in")
        microphone.plug_in()
        product.notices.until("is back")
        microphone.play(spoken("Vesper takes three harm."))
        product.answer()
    assert sheet("Vesper")["health"] == 4


def test_its_spoken_reply_comes_back_through_the_microphone_and_is_no_command(table, sheet):
    with virtual_microphone() as microphone, listening(table.campaign.path, microphone, speak=True) as product:
        microphone.play(spoken("Vesper takes three harm.")[:-3200])
        assert product.answer()["reply"].startswith("Vesper takes 3 harm")
        assert microphone.hears_sound(within_s=30)
        assert product.lines.until_quiet(8) == []
    assert sheet("Vesper")["health"] == 4


def test_devices_lists_the_microphone_and_a_wrong_one_is_refused(table):
    with virtual_microphone() as microphone:
        env = os.environ | microphone.env
        assert "(default)" in tablehand("devices", env=env).stdout
        env["TABLEHAND_MICROPHONE"] = "Gramophone"
        refused = tablehand("listen", "--json", "--campaign", table.campaign.path, env=env)
    assert refused.returncode == 1
    assert refused.stderr.strip() == 'There is no microphone "Gramophone": `tablehand devices` lists them.'
