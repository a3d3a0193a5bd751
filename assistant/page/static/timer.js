// The table's countdown and its chime. The deadline is the server's; only the ticking is done here.

import { h } from "./dom.js";
import { picture, redraw, serverTime } from "./live.js";

const TICK_MS = 200;
const CHIME_HZ = [660, 880, 1320];
const NOTE_GAP_S = 0.22;
const RING_S = 1.8;

let audio = null;

export function secondsLeft() {
  return Math.max(0, Math.ceil((picture.table?.deadline ?? 0) - serverTime()));
}

export function countdown(label) {
  const left = secondsLeft();
  return h(
    "div.countdown",
    { "data-over": left === 0 },
    h("p.label", { role: "status" }, left ? label : `${label}: time is up`),
    h(
      "p.digits",
      { role: "timer", "aria-label": label },
      `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`,
    ),
    left > 0 && !audio && h("p.quiet", "Click anywhere once to allow the chime."),
  );
}

export function keepTime() {
  // A browser plays nothing until someone has touched the page.
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => (audio ??= new AudioContext()));
  let shown = secondsLeft();
  setInterval(() => {
    const left = secondsLeft();
    if (left === shown) return;
    if (left === 0 && picture.table.deadline) chime();
    shown = left;
    redraw();
  }, TICK_MS);
}

function chime() {
  if (!audio) return;
  CHIME_HZ.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_GAP_S;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + RING_S);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + RING_S);
  });
}
