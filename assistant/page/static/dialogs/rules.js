// Rules search. With nothing asked, the whole book is there to browse.

import { ask, handler } from "../api.js";
import { h } from "../dom.js";
import { redraw } from "../live.js";
import { openDialog } from "./dialog.js";

const PAUSE_MS = 200;
const SOURCES = { ruling: "House ruling", ours: "Our own" };

export async function openRules() {
  let found = await ask("rules");
  let searches = 0;

  async function search({ elements: { question } }, { type }) {
    const mine = ++searches;
    if (type === "input") await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    const result = mine === searches && (await ask("rules", { question: question.value }));
    if (mine !== searches) return;
    found = result;
    redraw();
  }

  openDialog("Rules", () => [
    h(
      "form.search",
      { role: "search", oninput: handler(search), onsubmit: handler(search) },
      h("input", {
        type: "search",
        name: "question",
        "aria-label": "Search the rules",
        placeholder: "Ask about a rule",
        autocomplete: "off",
      }),
    ),
    h("p.answer", { role: "status" }, found.answer),
    found.entries.map((entry) => entryOf(entry, Boolean(found.answer))),
  ]);
}

function entryOf({ title, passages }, open) {
  const passage = ({ text, source }) => h("p", SOURCES[source] && h("strong.lead", `${SOURCES[source]} `), text);
  return h("details.rule", { "data-key": `${open} ${title}`, open }, h("summary", title), passages.map(passage));
}
