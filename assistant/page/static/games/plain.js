// The panel of a game that has none, and the defaults for one that has.

import { newCharacterButton } from "../dialogs/builder.js";
import { openSheet } from "../dialogs/sheet.js";
import { toText } from "../dialogs/text.js";
import { h } from "../dom.js";
import { isGm, picture } from "../live.js";
import { npcs } from "../npcs.js";
import { panel } from "../panel.js";
import { button, facts, inWords, list, section } from "../parts.js";
import { countdown, secondsLeft } from "../timer.js";

const feedTitle = "Feed";
const placeholder = "Say what happens";

/** The columns beside the feed, for the GM and for the players. */
function board() {
  const cards = picture.table.characters.map(card);
  return h(
    "div.column",
    secondsLeft() > 0 && countdown("Timer"),
    list(
      "situation",
      (picture.situation ?? []).map((line) => h("li", line)),
    ),
    section("cast", "Characters", list("cards", cards, "No one yet."), isGm && newCharacterButton()),
    npcs(() => null),
  );
}

/** The arguments of `get_odds` for each roll on a character's sheet. */
const rolls = () => [];

/** The body of the full sheet. Its second argument holds the results for `rolls`. */
function sheet({ name, ...values }) {
  return facts(Object.fromEntries(Object.entries(values).map(([field, value]) => [inWords(field), toText(value)])));
}

/** The {text, tone} to stamp beside a roll's dice, from its result. */
const verdict = () => null;

function card(character) {
  const { name } = character;
  const details = isGm
    ? [h("p", picture.glances[name]), button("Sheet", () => openSheet(name), { "aria-label": `Sheet of ${name}` })]
    : sheet(character);
  return h("li.card", { "data-key": name }, h("h3", name), details);
}

Object.assign(panel, { feedTitle, placeholder, board, rolls, sheet, verdict });
