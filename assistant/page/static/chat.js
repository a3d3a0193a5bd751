// The chat box and the microphone's switch.

import { ask, handler, report } from "./api.js";
import { h } from "./dom.js";
import { showLatest } from "./feed.js";
import { picture, redraw } from "./live.js";
import { panel } from "./panel.js";
import { button, capital } from "./parts.js";

const MAX_MESSAGE_LENGTH = 10000;

const sent = [];
let recalled = 0;
let phrases = [];
let pressing = Promise.resolve(); // a release must never overtake its press

export async function loadPhrases() {
  ({ phrases } = await ask("phrases"));
  redraw();
}

export function firstWords() {
  const tries = phrases.map((text) => button(text, () => ask("say", { text }), { class: "choice" }));
  return h(
    "div.first-words",
    h("p.quiet", tries.length ? "Say it, type it, or try one of these:" : "Nothing has happened yet."),
    tries,
  );
}

export function chat() {
  const box = { id: "message", name: "message", autocomplete: "off", maxlength: MAX_MESSAGE_LENGTH, onkeydown: recall };
  return h(
    "form.chat",
    { onsubmit: handler(send) },
    h("label.unseen", { for: "message" }, "Chat message"),
    h("input", { ...box, type: "text", placeholder: panel.placeholder }),
    h("button.primary", "Send"),
  );
}

async function send({ elements: { message } }) {
  const text = message.value.trim();
  if (!text) return;
  message.value = "";
  recalled = sent.push(text);
  showLatest();
  try {
    await ask("say", { text });
  } catch (error) {
    message.value ||= text;
    throw error;
  }
}

function recall(event) {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const unsent = event.target.value !== "" && event.target.value !== sent[recalled];
  if (!step || unsent) return;
  event.preventDefault();
  recalled = Math.min(sent.length, Math.max(0, recalled + step));
  event.target.value = sent[recalled] ?? "";
}

export function microphone() {
  const { on, status, level, push_to_talk } = picture.microphone;
  const { ignored } = picture.activity;
  return h(
    "div.microphone",
    button([h("i.toggle"), "Microphone"], () => ask("microphone", { on: !on }), { role: "switch", "aria-checked": on }),
    on && h("meter", { id: "level", "aria-label": "Microphone level", value: level }),
    on && push_to_talk && talkButton(),
    h("span.quiet", { role: "status" }, capital(status)),
    on && ignored && h("p.ignored.quiet", `Heard, and let pass: “${ignored}”`),
  );
}

function talkButton() {
  const hold = (held) => (event) => {
    if (event.repeat || (event.key && ![" ", "Enter"].includes(event.key))) return;
    pressing = pressing.then(() => ask("talk", { held })).catch((error) => report(error.message));
  };
  const [press, release] = [hold(true), hold(false)];
  const handlers = {
    onpointerdown: press,
    onkeydown: press,
    onpointerup: release,
    onpointerleave: release,
    onkeyup: release,
    onblur: release,
  };
  return h("button.hold.small", { type: "button", ...handlers }, "Hold to talk");
}
