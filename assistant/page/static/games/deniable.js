// DENIABLE: a case file. The story runs down the middle, between the operative and the mission.

import { call } from "../api.js";
import { newCharacterButton } from "../dialogs/builder.js";
import { openSheet, rollRow, rollTable } from "../dialogs/sheet.js";
import { openTool } from "../dialogs/tools.js";
import { openValues } from "../dialogs/values.js";
import { h } from "../dom.js";
import { showLatest } from "../feed.js";
import { isGm, picture } from "../live.js";
import { panel } from "../panel.js";
import { button, capital, facts, gameTime, list, percent, section, signed, small } from "../parts.js";

const FILES_SHOWN = 30;

const feedTitle = "The story";
const placeholder = "What do you do?";

function board() {
  const { characters, mission, scene_idea, clocks, dossier } = picture.table;
  const livingFirst = [...characters].sort((a, b) => a.dead - b.dead);
  const cast = characters.length ? livingFirst.map(operative) : h("p.quiet", "No one on file.");
  return [
    h(
      "div.column.personnel",
      { tabindex: !isGm && 0 },
      section("cast", "Operative", cast, isGm && newCharacterButton()),
      (isGm || clocks.length > 0) && clockFaces(clocks),
    ),
    h(
      "div.column.casework",
      { tabindex: !isGm && 0 },
      brief(mission),
      scene_idea && section("idea", "This scene", h("p", scene_idea)),
      files(dossier),
    ),
  ];
}

function verdict({ success, critical }) {
  if (success === undefined) return null;
  const plain = success ? "Success" : "Failure";
  const mixed = critical === "failure" && success;
  const text = mixed ? "Success, with snake eyes" : critical ? `Critical ${critical}` : plain;
  return { text, tone: mixed ? "warn" : success ? "good" : "bad" };
}

function sheet(character) {
  const { name, odds, skills } = character;
  const ranked = Object.keys(odds).sort((a, b) => odds[b].bonus - odds[a].bonus);
  const row = (skill) => {
    const cells = [signed(skills[skill] ?? 0), signed(odds[skill].bonus), percent(odds[skill].chance)];
    return rollRow(skill, cells, "roll_skill", { character: name, skill });
  };
  const carried = { item: character.equipment.map((item) => item.name) };
  return [
    h(
      "div",
      h("h3", "Skills: click one to roll at the standard difficulty"),
      rollTable(["Skill", "Rank", "With traits", "Odds"], ranked.map(row)),
    ),
    h(
      "div",
      experience(character),
      injuries(character),
      ["perks", "flaws", "equipment"].map((kind) => [
        h("h3", capital(kind)),
        list("rows", character[kind].map(trait), "None."),
      ]),
      h(
        "div.buttons",
        small("Gain item", () => openTool("gain_item", { character: name })),
        carried.item.length > 0 && small("Lose item", () => openTool("lose_item", { character: name }, carried)),
      ),
    ),
  ];
}

function operative(character) {
  const { name, dead, level_due, raisable_skills } = character;
  const head = h("header", h("h3", name), dead && h("span.verdict", { "data-tone": "bad" }, "Deceased"));
  const act = (label, tool) => small(label, () => openTool(tool, { character: name }));
  const buttons = h(
    "div.buttons",
    small("Sheet", () => openSheet(name), `Sheet of ${name}`),
    act("Injury", "add_injury"),
    character.injuries.length > 0 && act("Treat", "treat_injury"),
    level_due &&
      button("Level up", () => openTool("level_up", { character: name }, { skill: raisable_skills }), {
        class: "small primary",
      }),
  );
  return h(
    "article.operative",
    { "data-key": name, "aria-label": name },
    head,
    !dead && [experience(character), pyramid(character), injuries(character)],
    isGm && buttons,
  );
}

function experience({ level, xp, next_level_xp, level_due }) {
  return h(
    "div.experience",
    h("span.label", `Level ${level}`),
    h("progress", { value: xp, max: next_level_xp, "aria-label": "XP" }),
    h("span.figure", h("b", xp), `/${next_level_xp} XP`),
    level_due && h("strong.lead", "A level is due"),
  );
}

function pyramid({ name, skills, odds }) {
  const ranks = [...new Set(Object.values(skills))].sort((a, b) => b - a);
  const brick = (skill) => {
    const face = [h("span", skill), " ", h("small", percent(odds[skill].chance))];
    if (!isGm) return h("span.brick", face);
    return button(face, () => call("roll_skill", { character: name, skill }).then(showLatest), {
      class: "brick",
      "aria-label": `Roll ${skill} ${percent(odds[skill].chance)}`,
      title: `Roll ${skill}`,
    });
  };
  const tier = (rank) =>
    h(
      "li",
      h("b.rank", signed(rank)),
      h(
        "div.bricks",
        Object.keys(skills)
          .filter((skill) => skills[skill] === rank)
          .map(brick),
      ),
    );
  return h("ul.pyramid", { "aria-label": "Skill pyramid" }, ranks.map(tier));
}

function injuries({ recovery, injury_slots }) {
  const row = (severity) => {
    const held = recovery.filter((injury) => injury.severity === severity);
    const slots = injury_slots[severity] ?? held.length;
    const boxes = Array.from({ length: slots }, (_, n) => h("i", n < held.length && "✕"));
    const label = `${capital(severity)} injuries: ${held.length} of ${slots}`;
    return h(
      "li",
      h("span.label", severity),
      h("span.slots", { role: "img", "aria-label": label }, boxes),
      list("wounds", held.map(wound)),
    );
  };
  const severities = new Set([...Object.keys(injury_slots), ...recovery.map((injury) => injury.severity)]);
  return h("ul.injuries", { "aria-label": "Injuries" }, [...severities].map(row));
}

function wound({ name, hours_left }) {
  return h(
    "li",
    name,
    " ",
    h("small.quiet", hours_left ? `${gameTime(Math.round(hours_left * 60))} to heal` : "untreated"),
  );
}

function trait({ name, bonus, skills, invoked }) {
  const effect = bonus !== 0 && `${signed(bonus)} ${skills.join(", ")}${invoked ? " when invoked" : ""}`;
  return h("li", h("span.name", name), h("small.quiet", effect));
}

function brief(mission) {
  if (!mission) {
    return section(
      "brief",
      "Brief",
      h(
        "div.paper",
        h("p.quiet", "No mission is running."),
        isGm && button("New mission", () => call("new_mission"), { class: "primary" }),
      ),
    );
  }
  const { codename, objective, place, opposition, rival, contact, complication } = mission;
  const body = h(
    "div.paper",
    h("header", h("h3", codename), h("span.stamp", { "aria-hidden": true }, "Eyes only")),
    h("p.objective", capital(objective)),
    facts({ Where: place, Against: `${rival}, of ${opposition}`, Contact: contact, Catch: capital(complication) }),
    twist(mission),
  );
  return section(
    "brief",
    "Brief",
    body,
    isGm && [
      small("Suggest a scene", () => call("suggest_scene")),
      small("End mission", () => openTool("end_mission")),
    ],
  );
}

/** The solo player is also the GM, so the twist stays sealed until they ask. */
function twist({ codename, twist, twist_revealed }) {
  if (twist_revealed) return facts({ Twist: capital(twist) });
  if (!isGm) return null;
  const reveal = small("Bring it into the story", () => call("reveal_twist"));
  return h(
    "details.twist",
    { "data-key": codename },
    h("summary", "Reveal the twist ", h("i.redacted")),
    h("p", capital(twist)),
    reveal,
  );
}

function clockFaces(clocks) {
  return section(
    "clocks",
    "Clocks",
    list("rows", clocks.map(clock), "None is running."),
    isGm && small("Add clock", () => openTool("add_clock")),
  );
}

function clock({ name, segments, filled }) {
  const point = (n) =>
    [Math.sin, (angle) => -Math.cos(angle)].map((part) => (12 + 11 * part((2 * Math.PI * n) / segments)).toFixed(2));
  const wedges = Array.from({ length: segments }, (_, n) =>
    h("path", { d: `M12 12L${point(n)}A11 11 0 0 1 ${point(n + 1)}z`, "data-full": n < filled }),
  );
  return h(
    "li.clock",
    { "data-key": name },
    h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, wedges),
    h("span.name", name, h("small.quiet", ` ${filled} of ${segments}${filled >= segments ? ": time is up" : ""}`)),
    isGm && small("Tick", () => call("tick_clock", { clock: name }), `Tick ${name}`),
  );
}

function files(dossier) {
  const people = new Set(picture.npcs.map((npc) => npc.name));
  const file = ({ name, kind, text }) => {
    const title =
      isGm && people.has(name)
        ? button(name, () => openValues(name), { class: "name", title: "Edit" })
        : h("span.name", name);
    return h("li", { "data-key": name }, title, h("span.label", kind), text && h("p.quiet", capital(text)));
  };
  const body = [
    list("rows", dossier.slice(-FILES_SHOWN).reverse().map(file), "Nothing on file."),
    dossier.length > FILES_SHOWN && h("p.quiet", `And ${dossier.length - FILES_SHOWN} older files.`),
  ];
  return section(
    "dossier",
    "Dossier",
    body,
    isGm && [
      small("File", () => openTool("add_to_dossier"), "File in the dossier"),
      small("Recall", () => openTool("recap")),
    ],
  );
}

Object.assign(panel, { feedTitle, placeholder, board, verdict, sheet });
