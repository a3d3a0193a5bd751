// Denial of Service: the squad's diagnostic feed.

import { call } from "../api.js";
import { newCharacterButton } from "../dialogs/builder.js";
import { openSheet, rollRow, rollTable } from "../dialogs/sheet.js";
import { openTool } from "../dialogs/tools.js";
import { h } from "../dom.js";
import { isGm, picture } from "../live.js";
import { npcs } from "../npcs.js";
import { panel } from "../panel.js";
import { button, capital, facts, gauge, inWords, list, percent, section, signed, small, tag, tags } from "../parts.js";
import { countdown, secondsLeft } from "../timer.js";

const STATUSES = {
  active: { sign: "●", word: "Active", tone: "good" },
  rebooting: { sign: "↻", word: "Rebooting", tone: "warn" },
  incapacitated: { sign: "▼", word: "Incapacitated", tone: "bad" },
  shutdown: { sign: "✕", word: "Shut down", tone: "bad" },
};
const VERDICTS = {
  strong: { text: "Strong hit", tone: "good" },
  weak: { text: "Weak hit", tone: "warn" },
  miss: { text: "Miss", tone: "bad" },
};
const FLAVOUR = [
  "chassis",
  "sensors",
  "voice",
  "vibe",
  "emotional_state",
  "behaviours",
  "short_term_goal",
  "long_term_goal",
];
const THREATS_SHOWN = 12;

const verdict = ({ outcome }) => VERDICTS[outcome];

function board() {
  const { characters } = picture.table;
  return h(
    "div.column",
    { tabindex: !isGm && 0 },
    roundTrack(picture.table),
    section(
      "squad",
      "Units",
      list("units", characters.map(unit), "No units are online."),
      isGm && newCharacterButton(),
    ),
    h("div.opposition", threats(picture.table.threats), npcs(npcDetails)),
  );
}

function rolls({ basic_moves, moves, stats }) {
  return [...[...basic_moves, ...moves].map((move) => ({ move })), ...Object.keys(stats).map((stat) => ({ stat }))];
}

function sheet(character, odds) {
  const { name, basic_moves, moves, weapons, tools, addons, inventory } = character;
  const narrowed = { move: [...basic_moves, ...moves], weapon: [...weapons, ...tools] };
  const row = ({ move, stat, bonus, strong, weak, miss }) => {
    const cells = bonus === undefined ? ["", "", "", ""] : [signed(bonus), ...[strong, weak, miss].map(percent)];
    return rollRow(move ?? stat, cells, move ? "roll_move" : "roll_stat", { character: name, move, stat }, narrowed);
  };
  const act = (label, tool) => small(label, () => openTool(tool, { character: name }));
  const flavour = FLAVOUR.map((field) => [inWords(field), [character[field]].flat().join(", ")]);
  return [
    h(
      "div",
      h("h3", "Moves and stats: click one to roll"),
      rollTable(["Roll", "Bonus", "Strong", "Weak", "Miss"], odds.map(row)),
    ),
    h(
      "div",
      h("h3", `${character.archetype}, ${STATUSES[character.status].word}`),
      vitals(character),
      conditions(character),
      h(
        "div.buttons",
        act("Add modifier", "add_modifier"),
        act("Clear modifier", "clear_modifier"),
        act("Reboot", "trigger_reboot"),
        act("Repair capsule", "use_repair_capsule"),
      ),
      h("h3", "Gear"),
      list("rows", [
        ...weapons.map((weapon) => weaponRow(character, weapon)),
        ...[...addons, ...tools].map((gear) => gearRow(character, gear)),
      ]),
      facts({ Carrying: inventory.join(", "), ...Object.fromEntries(flavour) }),
    ),
  ];
}

function roundTrack({ round, phase, phases, deadline, contemplation_s, poor_visibility }) {
  const timing = secondsLeft() > 0 || (deadline !== null && phase === phases.at(-1));
  const steps = phases.map((each) => h("li", { "aria-current": each === phase ? "step" : null }, capital(each)));
  const buttons = h(
    "div.buttons",
    button("Next phase", () => call("next_phase"), { class: "small primary" }),
    small("Next round", () => call("next_round")),
    !secondsLeft() && small("Contemplate", () => call("start_contemplation")),
  );
  return h(
    "section.round",
    { "aria-labelledby": "round-title" },
    h(
      "header",
      h("h2", { id: "round-title" }, round ? `Round ${round}` : "Free play"),
      tags([poor_visibility && tag("Poor visibility", "warn")]),
    ),
    h("ol.phases", { "aria-label": "Phases" }, steps),
    isGm && buttons,
    timing &&
      h(
        "div.timer",
        countdown("Contemplation"),
        h("progress", { value: secondsLeft(), max: contemplation_s, "aria-hidden": true }),
      ),
  );
}

function unit(character) {
  const { name, archetype, player, status } = character;
  const { sign, word, tone } = STATUSES[status];
  const lit = picture.spotlight === name;
  const act = (label, tool) => small(label, () => openTool(tool, { character: name }), `${label} ${name}`);
  const buttons = h(
    "div.buttons",
    small("Sheet", () => openSheet(name), `Sheet of ${name}`),
    act("Harm", "apply_harm"),
    act("Heal", "heal"),
    button(lit ? "◉ Spotlight" : "Spotlight", () => call("set_spotlight", { character: name }), {
      class: "spotlight small",
      "aria-label": `Spotlight ${name}`,
      "aria-pressed": lit,
    }),
  );
  return h(
    "li",
    { "data-key": name },
    h(
      "article.unit",
      { "aria-label": name, "data-status": status, "data-tone": tone, "data-lit": lit },
      h("header", h("h3", name), h("span.status", h("span", { "aria-hidden": true }, `${sign} `), word)),
      h("div.byline", h("span.quiet", [archetype, player].filter(Boolean).join(" · ")), turn(character)),
      vitals(character),
      conditions(character),
      isGm && buttons,
    ),
  );
}

function turn({ name, moved }) {
  if (picture.table.to_move.includes(name))
    return h("b.turn", { "data-tone": "accent" }, moved ? "▸ One more move" : "▸ To move");
  return picture.table.round > 0 && h("span.quiet", moved ? "✓ Moved" : "No move");
}

function vitals({ health, max_health, integrity, max_integrity }) {
  return h("div.vitals", vital("Health", health, max_health), vital("Integrity", integrity, max_integrity));
}

function vital(label, value, most) {
  return gauge(label, value, most, value * 3 <= most ? "bad" : value * 3 <= most * 2 ? "warn" : "accent");
}

function conditions({ conditions, drones_lost }) {
  return tags([...conditions.map((text) => tag(text, "warn")), drones_lost > 0 && tag(`Drones lost: ${drones_lost}`)]);
}

function weaponRow({ name, basic_moves, weapons }, weapon) {
  const attack = () => openTool("roll_move", { character: name, move: basic_moves[0], weapon }, { weapon: weapons });
  return h("li", h("span.name", weapon), small("Attack", attack, `Attack with ${weapon}`));
}

function gearRow({ name, in_use, spent }, gear) {
  const on = in_use.includes(gear);
  const use = on
    ? () => call("use_gear", { character: name, gear, active: false })
    : () => openTool("use_gear", { character: name, gear });
  const label = on ? "Switch off" : "Use";
  return h(
    "li",
    h("span.name", gear),
    tags([on && tag("On", "warn"), spent.includes(gear) && tag("Spent")]),
    small(label, use, `${label} ${gear}`),
  );
}

function threats(all) {
  if (!isGm && !all.length) return null;
  const body = [
    list("rows", all.slice(-THREATS_SHOWN).map(threat), "All clear."),
    all.length > THREATS_SHOWN && h("p.quiet", `And ${all.length - THREATS_SHOWN} older.`),
  ];
  return section("threats", "Threats", body, isGm && small("Soft move", () => openTool("soft_move")));
}

function threat({ number, summary, held }) {
  const end = (label, outcome) =>
    small(label, () => call("resolve_threat", { threat: number, outcome }), `${label} threat ${number}`);
  return h(
    "li.threat",
    { "data-key": number, "data-tone": held ? "bad" : "warn" },
    h("strong.lead", held ? `■ Hard move #${number}, held` : "△ Soft move", !held && isGm && ` #${number}`),
    isGm && h("div.buttons", held ? end("Unleash", "unleashed") : end("Counter", "countered"), end("Drop", "dropped")),
    h("p", capital(summary)),
  );
}

function npcDetails({
  name,
  status,
  restrained,
  health = null,
  max_health,
  harm_taken,
  armour,
  machine,
  modifiers = [],
}) {
  return [
    tags(
      [
        status !== "active" && tag("Down", "bad"),
        restrained && tag("Restrained", "warn"),
        modifiers.map(({ text }) => tag(text, "warn")),
        armour > 0 && tag(`Armour ${armour}`),
        machine && tag("Machine"),
        health === null && harm_taken > 0 && tag(`${harm_taken} harm taken`),
      ].flat(),
    ),
    health !== null && vital("Health", health, max_health ?? health),
    isGm && small("Harm", () => openTool("apply_harm", { character: name }), `Harm ${name}`),
  ];
}

Object.assign(panel, { verdict, board, rolls, sheet });
