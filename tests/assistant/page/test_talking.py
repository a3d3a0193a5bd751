"""The chat box with a scripted model, and the microphone's switch with a virtual microphone."""

import threading

from playwright.sync_api import expect

from tests.support.audio import spoken, virtual_microphone
from tests.support.llm_server import LlmServer, call, text

LOADING_MS = 600_000  # a first run downloads Whisper
WATCH_LEVEL = """() => {
    window.loudest = 0;
    setInterval(() => (window.loudest = Math.max(window.loudest, document.querySelector("meter")?.value ?? 0)), 50);
}"""
DEED = "I study the ambassador across the ballroom and wonder what she is hiding from her own people"


def send(page, words):
    page.get_by_label("Chat message").fill(words)
    page.keyboard.press("Enter")


def serve_with(serve_afresh, model):
    return serve_afresh("deniable", "--model", "scripted", "--base-url", model.url, "--interpreter", "llm")


def test_a_reply_streams_and_is_then_shown_once(serve_afresh, visit):
    with LlmServer() as model:
        end = threading.Event()
        outcome = text("The band falls silent. A waiter drifts closer. ").but(hold=end)
        model.script(call("roll_skill", character="Ines Calloway", skill="Insight"), outcome)
        page = visit(serve_with(serve_afresh, model).gm)
        story = page.get_by_role("log")
        send(page, DEED)
        expect(story).to_contain_text("The band falls silent.")
        expect(story).to_contain_text("The model is thinking")
        end.set()
        expect(story).not_to_contain_text("The model is thinking")
        expect(story.get_by_role("img", name="Dice")).to_have_count(1)
        told = story.inner_text()
        assert [told.count(part) for part in (DEED, "tests Insight", "The band", "A waiter")] == [1, 1, 1, 1]


def test_a_request_can_be_cancelled(serve_afresh, visit):
    with LlmServer() as model:
        model.script(text("The band falls silent. A waiter").but(hold=threading.Event()))
        page = visit(serve_with(serve_afresh, model).gm)
        story = page.get_by_role("log")
        send(page, DEED)
        expect(story).to_contain_text("The band falls silent.")
        story.get_by_role("button", name="Cancel").click()
        expect(story).to_contain_text("nothing was changed")
        expect(story).not_to_contain_text("The band")


def test_speech_reaches_the_page_while_the_talk_button_is_held(serve_afresh, visit, monkeypatch):
    monkeypatch.setenv("TABLEHAND_LISTENING", "push-to-talk")
    command = spoken("Bastion takes three harm.")
    with virtual_microphone() as microphone:
        for name, value in microphone.env.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("TABLEHAND_SECOND_SPEECH_MODEL", "openai/whisper-base")
        served = serve_afresh("denial-of-service")
        page = visit(served.gm)
        switch = page.get_by_role("switch", name="Microphone")
        switch.click()
        expect(page.get_by_role("status")).to_have_text("Standby", timeout=LOADING_MS)
        page.get_by_role("button", name="Hold to talk").focus()
        page.keyboard.down("Space")
        expect(page.get_by_role("status")).to_have_text("Listening")
        page.evaluate(WATCH_LEVEL)
        microphone.play(command)
        page.keyboard.up("Space")
        assert page.evaluate("loudest") > 0.3
        expect(page.get_by_role("article", name="Bastion")).to_contain_text("5/7")
        switch.click()
        expect(switch).not_to_be_checked()
        served.stop()


def test_a_missing_microphone_is_explained(serve_afresh, visit, monkeypatch):
    monkeypatch.setenv("TABLEHAND_MICROPHONE", "no such thing")
    page = visit(serve_afresh("denial-of-service").gm)
    page.get_by_role("switch", name="Microphone").click()
    expect(page.get_by_role("log")).to_contain_text("Typing still works.")
    expect(page.get_by_role("switch", name="Microphone")).not_to_be_checked()
