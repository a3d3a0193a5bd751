// Asking the server for something. What comes of it arrives over the live line.

import { connection, onChange, redraw, withToken } from "./live.js";

const NOT_ANSWERING = "Tablehand is not answering: check that `tablehand serve` is still running.";

export const problem = { text: "" };

export class Refused extends Error {}

function lost() {
  throw new Refused(NOT_ANSWERING);
}

export async function ask(action, args = {}) {
  const response = await fetch(withToken(`/api/${action}`), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(args),
  }).catch(lost);
  if (response.status === 413) throw new Refused("That is too long: send less at a time.");
  if (response.status === 403) throw new Refused(await response.text());
  const answer = await response.json().catch(lost);
  if (answer.error) throw new Refused(answer.error);
  return answer;
}

/** The feed shows a refusal. */
export const call = (tool, args) => ask("call", { tool, args });

/** For a dialog, which covers the feed and so must show a refusal itself. */
export async function insist(action, args) {
  const { refusal } = await ask(action, args);
  if (refusal) throw new Refused(refusal);
}

/** An event handler that shows what goes wrong. A double click counts once, and a dialog is sent once. */
export function handler(work) {
  return async (event) => {
    const source = event.currentTarget;
    if (event.type === "submit") event.preventDefault();
    if (source.working || event.detail > 1) return;
    source.working = ["click", "submit"].includes(event.type) && source.closest("dialog") !== null;
    report("");
    try {
      await work(source, event);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      report(error.message);
    } finally {
      source.working = false;
    }
  };
}

export function report(text) {
  if (problem.text === text) return;
  problem.text = text;
  redraw();
}

// A request that no click asked for has no handler to show what went wrong.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refused)) return;
  event.preventDefault();
  report(event.reason.message);
});

let wasLost = false;
onChange(() => {
  if (wasLost && !connection.lost && problem.text === NOT_ANSWERING) problem.text = "";
  wasLost = connection.lost;
});
