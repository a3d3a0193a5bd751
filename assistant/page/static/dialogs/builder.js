// Character creation. The server says what may still be chosen.

import { ask, handler, insist } from "../api.js";
import { h } from "../dom.js";
import { picture, redraw } from "../live.js";
import { button, small } from "../parts.js";
import { closeDialog, field, openDialog } from "./dialog.js";

const LONG_LIST = 10;

const inOwnWords = ({ optional, picks, options }) => optional && (picks === 1 || !Object.keys(options).length);

export const newCharacterButton = () => small("New character", openBuilder);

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

  const text = (name, required) =>
    h("input", { id: `builder-${name}`, name, type: "text", required, autocomplete: "off" });
  const body = () =>
    h(
      "form.builder",
      { onchange: handler(update), onsubmit: handler(create) },
      h("div.fields", field("Name", text("name", true)), !picture.game.solo && field("Player", text("player", false))),
      steps.filter((step) => !inOwnWords(step)).map((step) => choices(step, answers[step.key] ?? [])),
      h("div.fields", steps.filter(inOwnWords).map(flavour)),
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
  return Object.fromEntries(
    steps.map(({ key }) => [
      key,
      data
        .getAll(`step-${key}`)
        .map((text) => text.trim())
        .filter(Boolean),
    ]),
  );
}

/** A long list folds down to what was chosen once that is enough, and opens again if one is unticked. */
function choices({ key, prompt, options, picks, optional }, chosen) {
  const [full, long] = [chosen.length >= picks, Object.keys(options).length > LONG_LIST];
  const type = picks > 1 || long ? "checkbox" : "radio";
  const option = ([value, remark]) => {
    const disabled = type === "checkbox" && full && !chosen.includes(value);
    if (disabled && long) return null;
    const input = h("input", {
      type,
      name: `step-${key}`,
      value,
      disabled,
      "aria-label": value,
      "aria-description": remark,
    });
    return h("label.option", { "data-key": value }, input, h("span", h("b", value), h("small.quiet", remark)));
  };
  const count = h(
    "span.count",
    { "data-tone": full && "good" },
    ` ${chosen.length} of ${picks}${optional ? ", optional" : ""}`,
  );
  return h(
    "fieldset.step",
    { "data-key": key },
    h("legend", prompt, count),
    h("div.options", Object.entries(options).map(option)),
  );
}

function flavour({ key, prompt, options }) {
  const input = h("input", {
    id: `step-${key}`,
    name: `step-${key}`,
    type: "text",
    list: `ideas-${key}`,
    placeholder: "Optional",
    autocomplete: "off",
  });
  return [
    field(prompt, input),
    h(
      "datalist",
      { id: `ideas-${key}` },
      Object.keys(options).map((value) => h("option", { value })),
    ),
  ];
}
