// The open game's own module: games/KEY.js, or games/plain.js for a game that has none.

export const panel = {};

export async function loadPanel() {
  const own = `./games/${document.documentElement.dataset.panel}.js`;
  Object.assign(panel, ...(await Promise.all([import("./games/plain.js"), import(own)])));
}
