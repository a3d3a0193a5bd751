// A character's full sheet, with the odds of each roll kept current.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { onChange, picture, redraw } from "../live.js";
import { panel } from "../panel.js";
import { button } from "../parts.js";
import { isOpen, openDialog } from "./dialog.js";
import { openTool, run } from "./tools.js";
import { openValues } from "./values.js";

let shown = null;

export async function openSheet(name) {
  const sheet = { name };
  await loadOdds(sheet);
  shown = sheet;
  openDialog(name, () => body(sheet), { wide: true });
}

/** A row of the sheet's table of rolls: its name rolls at once, and the last button asks for details first. */
export function rollRow(label, cells, tool, args, narrowed) {
  const options = { class: "small", "aria-label": `Options for ${label}`, title: "Roll with options" };
  return h(
    "tr",
    h(
      "th",
      { scope: "row" },
      button(label, () => run(tool, args), { "aria-label": `Roll ${label}` }),
    ),
    cells.map((cell) => h("td", cell)),
    h(
      "td",
      button("…", () => openTool(tool, args, narrowed), options),
    ),
  );
}

export function rollTable(headings, rows) {
  const head = h(
    "tr",
    headings.map((text) => h("th", { scope: "col" }, text)),
    h("td"),
  );
  return h("table.rolls", h("thead", head), h("tbody", rows));
}

const characterOf = ({ name }) => picture.table.characters.find((character) => character.name === name);

function body(sheet) {
  const character = characterOf(sheet);
  if (!character) return h("p", `${sheet.name} is no longer at the table.`);
  return h(
    "div.sheet",
    { id: "sheet" },
    panel.sheet(character, sheet.odds),
    h(
      "div.finish",
      button("Edit values", () => openValues(sheet.name)),
    ),
  );
}

async function loadOdds(sheet) {
  sheet.table = picture.table;
  const rolls = panel.rolls(characterOf(sheet));
  if (!rolls.length) return;
  const { odds } = await ask("odds", { rolls: rolls.map((roll) => ({ character: sheet.name, ...roll })) });
  sheet.odds = rolls.map((roll, index) => ({ ...roll, ...odds[index] }));
}

onChange(() => {
  const outdated = isOpen() && document.getElementById("sheet") && shown.table !== picture.table;
  if (outdated && characterOf(shown)) loadOdds(shown).then(redraw);
});
