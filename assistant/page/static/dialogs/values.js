// Direct editing: of any value on a sheet, and of the campaign's settings.

import { ask, handler, insist } from "../api.js";
import { h } from "../dom.js";
import { inWords, small } from "../parts.js";
import { closeDialog, field, openDialog, submit } from "./dialog.js";
import { fromText, toText } from "./text.js";
import { openTool } from "./tools.js";

const SHORT_TEXT = 18;

export async function openValues(character) {
  const { values } = await ask("values", { character });
  const save = (field, value) => insist("call", { tool: "set_value", args: { character, field, value } });
  const others = ["rename", "add_alias", "remove"].map((tool) =>
    small(inWords(tool), () => openTool(tool, { character })),
  );
  openDialog(`Edit ${character}`, () => [h("div.buttons", others), editor(values, save)], { wide: true });
}

export async function openSettings() {
  const { values, remarks } = await ask("settings");
  const save = (setting, value) => insist("call", { tool: "change_setting", args: { setting, value } });
  openDialog("Campaign settings", () => editor(values, save, remarks));
}

function editor(values, save, remarks = {}) {
  async function saveChanges({ elements }) {
    for (const [path, old] of Object.entries(values)) {
      const value = valueOf(elements.namedItem(`value-${path}`), old);
      if (toText(value) === toText(old)) continue;
      await save(path, value ?? "none");
      values[path] = value;
    }
    closeDialog();
  }
  const numbersFirst = Object.entries(values).sort((a, b) => rank(a) - rank(b));
  const fields = numbersFirst.map(([path, value]) =>
    field(inWords(path), control(`value-${path}`, value), remarks[path]),
  );
  return h("form", { onsubmit: handler(saveChanges) }, h("div.fields", fields), submit("Save changes"));
}

const rank = ([path, value]) => ({ number: path.includes(".") ? 1 : 0, boolean: 3 })[typeof value] ?? 2;

function control(id, value) {
  if (typeof value === "boolean") return h("input", { id, type: "checkbox", checked: value });
  return h("input", {
    id,
    type: typeof value === "number" ? "number" : "text",
    value: toText(value),
    "data-long": toText(value).length > SHORT_TEXT,
    autocomplete: "off",
  });
}

function valueOf(input, old) {
  if (input.type === "checkbox") return input.checked;
  const text = input.value.trim();
  if (Array.isArray(old)) return fromText(text, { many: true });
  return text === "" ? null : fromText(text, { plain: typeof old === "string" });
}
