// The pieces that every game's panel is made of.

import { handler } from "./api.js";
import { h } from "./dom.js";

const SPOTS = [
  [12, 12],
  [6.5, 6.5],
  [17.5, 17.5],
  [17.5, 6.5],
  [6.5, 17.5],
  [6.5, 12],
  [17.5, 12],
];
const SPOTS_BY_FACE = [[0], [1, 2], [0, 1, 2], [1, 2, 3, 4], [0, 1, 2, 3, 4], [1, 2, 3, 4, 5, 6]];
const MAX_PIPS = 20;

export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);
export const percent = (chance) => `${Math.round(chance * 100)}%`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const inWords = (name) =>
  capital(name.replaceAll("_", " ").replaceAll(".", ": ")).replace(/\b(npc|xp)\b/i, (word) => word.toUpperCase());

export function button(label, work, attributes = {}) {
  return h("button", { type: "button", onclick: handler(work), ...attributes }, label);
}

/** `name` is for a screen reader, where several buttons share a label. */
export const small = (label, work, name) => button(label, work, { class: "small", "aria-label": name });

export function section(name, title, body, ...buttons) {
  const head = h("header", h("h2", { id: `${name}-title` }, title), h("div.buttons", buttons));
  return h(`section.${name}.block`, { "aria-labelledby": `${name}-title` }, head, body);
}

/** A list, or a line that says why there is none. */
export function list(name, items, otherwise = "") {
  return items.length ? h(`ul.${name}`, items) : otherwise && h("p.quiet", otherwise);
}

export const tags = (items) => list("tags", items.filter(Boolean));
export const tag = (text, tone) => h("li.tag", { "data-tone": tone }, text);

export function facts(pairs) {
  const known = Object.entries(pairs).filter(([, value]) => value != null && value !== "");
  return (
    known.length > 0 &&
    h(
      "dl.facts",
      known.map(([name, value]) => h("div", h("dt", name), h("dd", value))),
    )
  );
}

/** A count shown three ways, so that colour is never needed: filled pips, figures and a label. */
export function gauge(label, value, most, tone) {
  const pips = Array.from({ length: most > MAX_PIPS ? 0 : most }, (_, n) => h("i", { "data-full": n < value }));
  const meter = {
    role: "meter",
    "aria-label": label,
    "aria-valuenow": value,
    "aria-valuemin": 0,
    "aria-valuemax": most,
  };
  return h(
    "div.gauge",
    { ...meter, "aria-valuetext": `${value} of ${most}`, "data-tone": tone },
    h("span.label", label),
    h("span.pips", pips),
    h("span.figure", h("b", value), `/${most}`),
  );
}

export function dice(thrown) {
  const label = `Dice: ${thrown.map(({ face }) => face).join(", ")}`;
  return thrown.length > 0 && h("span.dice", { role: "img", "aria-label": label }, thrown.map(die));
}

function die({ sides, face }) {
  const drawing =
    sides === 6
      ? [h("rect", { x: 0.5, y: 0.5, width: 23, height: 23, rx: 4.5 }), SPOTS_BY_FACE[face - 1].map(spot)]
      : [h("path", { d: "M12 .5 22.5 6v12L12 23.5 1.5 18V6z" }), h("text", { x: 12, y: 15.5 }, face)];
  return h("svg.die", { viewBox: "0 0 24 24", "aria-hidden": true }, drawing);
}

const spot = (index) => h("circle", { cx: SPOTS[index][0], cy: SPOTS[index][1], r: 2.2 });

export function gameTime(minutes) {
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  const parts = [
    days && `${days} day${days > 1 ? "s" : ""}`,
    hours && `${hours} h`,
    minutes % 60 && `${minutes % 60} min`,
  ];
  return parts.filter(Boolean).join(" ");
}
