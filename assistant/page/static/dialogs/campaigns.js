// The campaign picker, which is also the whole page on a first run.

import { ask, handler } from "../api.js";
import { h } from "../dom.js";
import { redraw } from "../live.js";
import { button } from "../parts.js";
import { field, openDialog } from "./dialog.js";

let offers = null;
let loading = null;

export async function openCampaigns() {
  offers = await ask("campaigns");
  openDialog("Campaigns", picker);
}

export function welcome() {
  loading ??= ask("campaigns").then((answer) => {
    offers = answer;
    redraw();
  });
  return [
    h("h2", "Welcome to the table"),
    h("p.quiet", "Tablehand keeps the books while you play. Choose where to start."),
    offers && picker(),
  ];
}

function picker() {
  const { campaigns, games } = offers;
  return h(
    "div.picker",
    campaigns.length > 0 && [h("h3", "On this machine"), h("ul.offers", campaigns.map(saved))],
    h("h3", "Ready to play"),
    h("ul.offers", games.filter((game) => game.sample).map(sample)),
    h("h3", "From scratch"),
    h(
      "form.fields",
      { onsubmit: handler((form) => ask("start_campaign", Object.fromEntries(new FormData(form)))) },
      field(
        "Campaign name",
        h("input", { id: "campaign-name", name: "name", type: "text", required: true, "data-given": true }),
      ),
      field(
        "Game",
        h(
          "select",
          { id: "campaign-game", name: "game", "data-given": true },
          games.map(({ key, title }) => h("option", { value: key }, title)),
        ),
      ),
      h("button", "Start campaign"),
    ),
  );
}

function saved({ handle, name, game, characters, scene, open }) {
  const details = [game, scene && `scene ${scene}`, characters.join(", ")].filter(Boolean).join(" · ");
  const action = open
    ? h("b", "Open now")
    : button("Open", () => ask("open_campaign", { handle }), { "aria-label": `Open ${name}` });
  return offer(name, details, action);
}

function sample({ key, title, sample }) {
  const start = () => ask("start_campaign", { game: key, name: `${title} sample`, sample: true });
  return offer(
    title,
    sample,
    button("Play the sample", start, { class: "primary", "aria-label": `Play the sample of ${title}` }),
  );
}

const offer = (name, details, action) => h("li", h("div", h("b", name), h("small.quiet", details)), action);
