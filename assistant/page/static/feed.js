// What was heard and done.

import { call } from "./api.js";
import { h } from "./dom.js";
import { picture } from "./live.js";
import { panel } from "./panel.js";
import { button, dice, small } from "./parts.js";

const LEADS = { refusal: "Refused", notice: "Notice" };

export function feed(whenEmpty) {
  const { draft, asked = [] } = picture.activity ?? {};
  return h(
    "div.scroller",
    { id: "scroller", tabindex: 0, role: "log", "aria-labelledby": "talk-title" },
    h(
      "div.entries",
      picture.feed.length || asked.length ? picture.feed.map(entry) : whenEmpty,
      (asked.length > 0 || draft) && unfinished(asked, draft),
    ),
  );
}

export function showLatest() {
  const scroller = document.getElementById("scroller");
  scroller.scrollTop = 0; // it is anchored at its end
  scroller.scrollIntoView({ block: "nearest" });
}

/** A screen reader is given a model's reply once, when it is whole. */
function unfinished(asked, draft) {
  return h(
    "article.entry",
    { "data-key": "unfinished" },
    h(
      "div.line",
      { "aria-hidden": true },
      asked.map((text) => h("p.heard", text)),
      draft && h("p.narration", draft),
    ),
    h(
      "div.buttons",
      h("span.quiet", "The model is thinking…"),
      small("Cancel", () => call("undo")),
    ),
  );
}

function entry({ key, kind, heard, lines = [], text, narration, passed_over, undo, redo, by }) {
  return h(
    "article.entry",
    { "data-key": key, "data-kind": kind },
    heard && h("p.heard", h("span.unseen", "Heard: "), heard),
    heard && passed_over && h("p.said.quiet", "Taken as table talk: nothing was done."),
    lines.map(line),
    text && h("p.said", LEADS[kind] && h("strong.lead", `${LEADS[kind]} `), text),
    narration && h("p.narration", narration),
    (undo || redo || by === "model") &&
      h(
        "div.buttons",
        by === "model" && h("span.quiet", "via the model"),
        undo && button("Undo", () => call("undo"), { id: "undo", class: "small" }),
        redo && button("Redo", () => call("redo"), { id: "redo", class: "small" }),
      ),
  );
}

const oracleVerdict = ({ answer, rider }) => ({ text: rider ? `${answer}, ${rider}…` : answer, tone: "plain" });

function line({ text, dice: thrown, roll }) {
  const verdict = roll && (roll.answer ? oracleVerdict(roll) : panel.verdict(roll));
  return h(
    "div.line",
    (thrown.length > 0 || roll) &&
      h(
        "div.throw",
        dice(thrown),
        roll && h("b.total", h("span.unseen", "Total "), roll.total),
        verdict && h("span.verdict", { "data-tone": verdict.tone }, verdict.text),
      ),
    h("p.said", text),
  );
}
