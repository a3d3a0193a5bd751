// Nobody can scroll a television, so the players' type gets smaller until every character is in view.

const SCALES = [1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.64];

let fitted = "";

export function fit() {
  const column = document.querySelector(".column");
  const shape = () => [innerWidth, innerHeight, ...[...column.children].map((child) => child.offsetHeight)].join();
  if (!column || shape() === fitted) return;
  for (const scale of SCALES) {
    document.documentElement.style.setProperty("--fit", scale);
    if (column.scrollHeight <= column.clientHeight) break;
  }
  fitted = shape();
}
