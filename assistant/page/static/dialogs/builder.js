// Character creation. The server says what may still be chosen.

import { ask, handler, insist } from "../api.js";
import { h } from "../dom.js";
import { picture, redraw } from "../live.js";
import { button } from "../parts.js";
import { closeDialog, field, openDialog } from "./dialog.js";

export const newCharacterButton = () => button("New character", openBuilder, { class: "small" });

async function openBuilder() {
  let { steps } = await ask("builder", { answers: {} });
  let answers = {};

  async function update(form) {
    const given = (answers = answersIn(form, steps));
    redraw();
    const left = await ask("builder", { answers });
    if (given === answers) ({ steps } = left);
    redraw();
  }

  async function create(form) {
    await insist("build", { ...whoIn(form), answers: answersIn(form, steps) });
    closeDialog();
  }

  async function createAtRandom({ form }) {
    await insist("call", { tool: "random_character", args: whoIn(form) });
    closeDialog();
  }

  const text = (name, required) => h("input", { id: `builder-${name}`, name, type: "text", required, autocomplete: "off" });
  const body = () =>
    h(
      "form.builder",
      { onchange: handler(update), onsubmit: handler(create) },
      h("div.fields", field("Name", text("name", true)), !picture.game.solo && field("Player", text("player", false))),
      steps.filter((step) => !step.optional).map((step) => choices(step, answers[step.key] ?? [])),
      h("div.fields", steps.filter((step) => step.optional).map(flavour)),
      h("div.finish", button("Make one at random", createAtRandom), h("button.primary", "Create character")),
    );
  openDialog("New character", body, { wide: true });
}

function whoIn(form) {
  const data = new FormData(form);
  return { name: data.get("name").trim() || undefined, player: data.get("player")?.trim() || undefined };
}

function answersIn(form, steps) {
  const data = new FormData(form);
  const typed = ({ key, optional, picks }) => data.getAll(`step-${key}`).flatMap((text) => (optional && picks > 1 ? text.split(",") : text));
  return Object.fromEntries(steps.map((step) => [step.key, typed(step).map((text) => text.trim()).filter(Boolean)]));
}

function choices({ key, prompt, options, picks }, chosen) {
  const option = ([value, remark]) => {
    const disabled = picks > 1 && chosen.length >= picks && !chosen.includes(value);
    const input = h("input", { type: picks > 1 ? "checkbox" : "radio", name: `step-${key}`, value, disabled });
    return h("label.option", { "data-key": value }, input, h("span", h("b", value), remark && h("small.quiet", ` ${remark}`)));
  };
  const count = h("span.count", { "data-tone": chosen.length === picks && "good" }, ` ${chosen.length} of ${picks}`);
  return h("fieldset.step", { "data-key": key }, h("legend", prompt, count), h("div.options", Object.entries(options).map(option)));
}

function flavour({ key, prompt, options, picks }) {
  const input = h("input", { id: `step-${key}`, name: `step-${key}`, type: "text", list: `ideas-${key}`, placeholder: "Optional", autocomplete: "off" });
  const ideas = h("datalist", { id: `ideas-${key}` }, Object.keys(options).map((value) => h("option", { value })));
  return [field(prompt, input, picks > 1 && "With commas between"), ideas];
}
