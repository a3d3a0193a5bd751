// Proposals, questions and picks, as buttons.

import { ask, call } from "./api.js";
import { h } from "./dom.js";
import { picture, redraw } from "./live.js";
import { button, capital } from "./parts.js";

const YES_AND_NO = { proposal: ["Yes", "No"], overrule: ["Do it anyway", "Leave it"] };

const SHORT_LABEL = 12;

const pressed = new Map();
const keyOf = ({ text, choices }) => JSON.stringify([text, choices]);

export function prompts() {
  const open = picture.prompts.map(keyOf);
  for (const key of pressed.keys()) if (!open.includes(key)) pressed.delete(key);
  return h("div.prompts", { "aria-live": "polite" }, picture.prompts.map(prompt));
}

function prompt(waiting) {
  const { kind, text, turn } = waiting;
  const key = keyOf(waiting);
  const settle = (label, accept) =>
    button(label, () => ask("settle", { turn, accept }), { class: accept && "primary" });
  const answers =
    kind === "question"
      ? [choicesOf(key, waiting), turn !== undefined && settle("Never mind", false)]
      : [settle(YES_AND_NO[kind][0], true), settle(YES_AND_NO[kind][1], false)];
  return h("fieldset.prompt", { "data-key": key }, h("legend", text), h("div.buttons", answers));
}

/** The answer is sent as soon as enough of the choices are pressed. */
function choicesOf(key, { choices, picks, many, argument, call: { tool, args } }) {
  if (!choices.length) return h("p.quiet", "Say or type the answer.");
  const wordy = choices.some(({ label }) => label.length > SHORT_LABEL);
  const held = pressed.get(key) ?? [];
  function press(value) {
    const chosen = held.includes(value) ? held.filter((other) => other !== value) : [...held, value];
    const enough = chosen.length >= Math.min(picks, choices.length);
    pressed.set(key, enough ? [] : chosen);
    return enough ? call(tool, { ...args, [argument]: many ? chosen : value }) : redraw();
  }
  return choices.map(({ label, value }) => {
    const face = [Number.isInteger(value) && h("b.number", `${value} `), capital(label)];
    const attributes = { class: wordy && "choice", "aria-pressed": picks > 1 ? held.includes(value) : null };
    return button(face, () => press(value), attributes);
  });
}
