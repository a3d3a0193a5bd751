// A form for any tool, made from the tool's own definition.

import { ask, handler, insist } from "../api.js";
import { h } from "../dom.js";
import { showLatest } from "../feed.js";
import { picture } from "../live.js";
import { button, inWords } from "../parts.js";
import { closeDialog, field, openDialog, submit } from "./dialog.js";
import { fromText } from "./text.js";

const BETTER_ELSEWHERE = new Set(["create_character", "lookup_rule", "change_setting"]);
const ASKED_WHEN_NEEDED = new Set(["overrule"]);

export async function run(tool, args) {
  await insist("call", { tool, args });
  closeDialog();
  showLatest();
}

export async function openTools() {
  const { tools } = await ask("tools");
  const names = Object.keys(tools)
    .filter((name) => !BETTER_ELSEWHERE.has(name))
    .sort();
  const row = (name) =>
    h(
      "li",
      button(inWords(name), () => openTool(name)),
      h("small.quiet", tools[name].description),
    );
  openDialog("Actions", () => h("ul.actions", names.map(row)), { wide: true });
}

/** `given` fills fields in; `narrowed` gives an argument fewer choices than its slot has. */
export async function openTool(tool, given = {}, narrowed = {}) {
  const { tools, names } = await ask("tools");
  const wanted = tools[tool].arguments.filter(({ name }) => !ASKED_WHEN_NEEDED.has(name));
  if (!wanted.length) return run(tool, {});
  const { characters } = picture.table;
  const likeliest = picture.spotlight ?? (characters.length === 1 ? characters[0].name : undefined);
  const start = (argument) =>
    given[argument.name] ?? (argument.name === "character" && argument.required ? likeliest : undefined);
  const read = (form) => Object.fromEntries(wanted.map((argument) => [argument.name, valueOf(argument, form)]));
  openDialog(inWords(tool), () =>
    h(
      "form",
      { onsubmit: handler((form) => run(tool, read(form))) },
      h("p.quiet", tools[tool].description),
      h(
        "div.fields",
        wanted.map((argument) =>
          control(argument, narrowed[argument.name] ?? argument.choices ?? names[argument.slot], start(argument)),
        ),
      ),
      submit(inWords(tool)),
    ),
  );
}

function control({ name, type, many, open, required, description, default: usual }, choices, value) {
  const common = { id: `argument-${name}`, name, required, "data-given": value !== undefined };
  const label = inWords(name);
  if (type === "boolean")
    return field(label, select(common, ["yes", "no"], { true: "yes", false: "no" }[value ?? usual]), description);
  if (choices?.length && !open && !many) return field(label, select(common, choices, value ?? usual), description);
  const numeric = !many && ["integer", "number"].includes(type);
  const kind = numeric
    ? { type: "number", step: type === "number" && "any" }
    : { type: "text", list: choices && `names-${name}` };
  return [
    field(
      label,
      h("input", { ...common, ...kind, value, placeholder: usual, autocomplete: "off" }),
      description ?? (many && "With commas between"),
    ),
    choices &&
      h(
        "datalist",
        { id: `names-${name}` },
        choices.map((choice) => h("option", { value: choice })),
      ),
  ];
}

function select(attributes, choices, chosen) {
  const options = choices.map((choice) => h("option", { selected: choice === chosen }, choice));
  return h("select", attributes, !choices.includes(chosen) && h("option"), options);
}

function valueOf({ name, type, many, default: usual }, form) {
  const text = new FormData(form).get(name).trim();
  const value =
    type === "boolean"
      ? text === "yes"
      : fromText(text, { many, numeric: type === "integer", plain: type === "string" });
  return text === "" || value === usual ? undefined : value;
}
