// Proposals, questions and picks, as buttons.

import { ask, call, handler } from "./api.js";
import { h } from "./dom.js";
import { picture } from "./live.js";
import { button } from "./parts.js";

const YES_AND_NO = { proposal: ["Yes", "No"], overrule: ["Do it anyway", "Leave it"] };

export function prompts() {
  return h("div.prompts", { "aria-live": "polite" }, picture.prompts.map(prompt));
}

function prompt(waiting) {
  const { kind, text, turn, choices } = waiting;
  const settle = (label, accept) => button(label, () => ask("settle", { turn, accept }), { class: accept && "primary" });
  const answers =
    kind === "question"
      ? [choicesOf(waiting), turn !== undefined && settle("Never mind", false)]
      : [settle(YES_AND_NO[kind][0], true), settle(YES_AND_NO[kind][1], false)];
  const key = JSON.stringify([text, choices]);
  return h("fieldset.prompt", { "data-key": key }, h("legend", text), h("div.buttons", answers));
}

function choicesOf({ choices, picks, many, argument, call: { tool, args } }) {
  if (!choices.length) return h("p.quiet", "Say or type the answer.");
  const answer = (chosen) => call(tool, { ...args, [argument]: many ? chosen : chosen[0] });
  const label = ({ label, value }) => [Number.isInteger(value) && h("b.number", `${value} `), label];
  if (picks === 1) return choices.map((choice) => button(label(choice), () => answer([choice.value]), { class: "choice" }));
  const ticked = (form) => new FormData(form).getAll("choice").map((index) => choices[index].value);
  const pickWhenFull = handler((form) => ticked(form).length === picks && answer(ticked(form)));
  return h(
    "form.picks",
    { onchange: pickWhenFull },
    choices.map((choice, index) => h("label.choice", h("input", { type: "checkbox", name: "choice", value: index }), label(choice))),
  );
}
