// The frame around a game's panel.

import { call, problem } from "./api.js";
import { chat, firstWords, loadPhrases, microphone } from "./chat.js";
import { isOpen } from "./dialogs/dialog.js";
import { openInvitation } from "./dialogs/invitation.js";
import { openCampaigns, welcome } from "./dialogs/campaigns.js";
import { openRules } from "./dialogs/rules.js";
import { openTool, openTools } from "./dialogs/tools.js";
import { openSettings } from "./dialogs/values.js";
import { h, patch } from "./dom.js";
import { feed } from "./feed.js";
import { fit } from "./fit.js";
import { connect, connection, isGm, onChange, picture, redraw } from "./live.js";
import { panel } from "./panel.js";
import { button, gameTime, small } from "./parts.js";
import { prompts } from "./prompts.js";
import { keepTime } from "./timer.js";

const MENU = {
  Rules: openRules,
  Actions: openTools,
  Settings: openSettings,
  "Players’ view": openInvitation,
  Campaigns: openCampaigns,
};
const STALE = "Connection lost: this screen is stale. Reconnecting…";

function draw() {
  const focused = document.activeElement;
  const warning = connection.lost ? STALE : picture.trouble;
  document.documentElement.toggleAttribute("data-stale", Boolean(warning));
  patch(
    document.getElementById("page"),
    masthead(),
    h("div.stale", { role: "alert" }, warning),
    picture.opening ? table() : lobby(),
  );
  if (!focused.isConnected) refocus(focused);
  if (!isGm) fit();
}

/** A button that has done its job and gone must not drop a keyboard user at the top of the page. */
function refocus({ id }) {
  (document.getElementById(id) ?? document.getElementById("scroller"))?.focus({ preventScroll: true });
}

function masthead() {
  const playing = Boolean(picture.opening);
  return h(
    "header.masthead",
    isGm && playing && h("a.skip", { href: "#message" }, "Skip to the chat box"),
    h("div.title", h("h1", picture.game?.title ?? "Tablehand"), playing && scene()),
    isGm &&
      playing &&
      h(
        "nav.buttons",
        { "aria-label": "Table" },
        Object.entries(MENU).map(([label, open]) => button(label, open)),
      ),
    h(
      "div.buttons.corner",
      button(h("i.half-moon"), () => dispatchEvent(new Event("switch-theme")), {
        "aria-label": "Switch between light and dark",
      }),
      h("span.link-state", { "data-tone": connection.lost ? "bad" : "good" }, connection.lost ? "Offline" : "Live"),
    ),
  );
}

function scene() {
  const {
    scene: { number, title, open },
    clock_minutes,
  } = picture.table;
  return h(
    "p.scene",
    h("b", `Scene ${number}${open ? "" : " (ended)"}`),
    title && h("span", title),
    clock_minutes > 0 && h("span.quiet", `${gameTime(clock_minutes)} in`),
    isGm && (open ? small("End scene", () => call("end_scene")) : small("Start scene", () => openTool("start_scene"))),
  );
}

function table() {
  const talk = h(
    "section.talk",
    { "aria-labelledby": "talk-title" },
    h("header", h("h2", { id: "talk-title" }, panel.feedTitle), picture.campaign && h("span.quiet", picture.campaign)),
    feed(firstWords()),
    isGm && [prompts(), trouble(), chat(), microphone()],
  );
  return h("main.table", picture.game.solo ? [talk, panel.board()] : [panel.board(), talk]);
}

function lobby() {
  return h("main.lobby", isGm ? [welcome(), trouble()] : h("p", "The GM has not opened a campaign yet."));
}

const trouble = () => h("p.problem", { role: "alert" }, !isOpen() && problem.text);

function jumpToChat(event) {
  if (event.key !== "/" || isOpen() || event.target.matches("input, select, textarea")) return;
  event.preventDefault();
  document.getElementById("message").focus();
}

document.title = [picture.campaign, picture.game?.title, "Tablehand"].filter(Boolean).join(" · ");
onChange(draw);
redraw();
connect();
keepTime();
if (!isGm) addEventListener("resize", fit);
if (isGm && picture.opening) {
  addEventListener("keydown", jumpToChat);
  if (!picture.feed.length) loadPhrases();
}
