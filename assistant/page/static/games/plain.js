// The panel of a game that has none. A game's own module replaces whichever of these exports it defines.

import { newCharacterButton } from "../dialogs/builder.js";
import { openSheet } from "../dialogs/sheet.js";
import { toText } from "../dialogs/text.js";
import { h } from "../dom.js";
import { isGm, picture } from "../live.js";
import { npcs } from "../npcs.js";
import { button, facts, inWords, list, section } from "../parts.js";
import { countdown, secondsLeft } from "../timer.js";

export const feedTitle = "Feed";
export const placeholder = "Say what happens";

/** The columns beside the feed, for the GM and for the players. */
export function board() {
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
export const rolls = () => [];

/** The body of the full sheet. Its second argument holds the results for `rolls`. */
export function sheet({ name, ...values }) {
  return facts(Object.fromEntries(Object.entries(values).map(([field, value]) => [inWords(field), toText(value)])));
}

/** The {text, tone} to stamp beside a roll's dice, from its result. */
export const verdict = () => null;

function card(character) {
  const { name } = character;
  const details = isGm
    ? [h("p", picture.glances[name]), button("Sheet", () => openSheet(name), { "aria-label": `Sheet of ${name}` })]
    : sheet(character);
  return h("li.card", { "data-key": name }, h("h3", name), details);
}
