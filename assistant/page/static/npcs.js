// The NPCs: the newest few, and a search once there are more.

import { openTool } from "./dialogs/tools.js";
import { openValues } from "./dialogs/values.js";
import { h } from "./dom.js";
import { isGm, picture, redraw } from "./live.js";
import { button, list, section, small } from "./parts.js";

const SHOWN = 12;

let sought = "";

/** `details` draws what the game knows of one besides the name. */
export function npcs(details, title = "NPCs") {
  if (!isGm && !picture.npcs.length) return null;
  const crowded = picture.npcs.length > SHOWN;
  const found = picture.npcs.filter(({ name }) => !crowded || name.toLowerCase().includes(sought));
  const rows = found.slice(-SHOWN).map((npc) => h("li", { "data-key": npc.name }, name(npc), details(npc)));
  const body = [
    isGm &&
      crowded &&
      h("input", { type: "search", "aria-label": "Find an NPC", placeholder: "Find an NPC", oninput: seek }),
    list("rows", rows, "No one yet."),
    found.length > SHOWN && h("p.quiet", `And ${found.length - SHOWN} more.`),
  ];
  return section("npcs", title, body, isGm && small("Add NPC", () => openTool("add_npc")));
}

function name(npc) {
  return isGm
    ? button(npc.name, () => openValues(npc.name), { class: "name", title: "Edit" })
    : h("span.name", npc.name);
}

function seek({ target }) {
  sought = target.value.trim().toLowerCase();
  redraw();
}
