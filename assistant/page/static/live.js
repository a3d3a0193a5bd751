// The server's picture of the table, kept current.

const RETRY_MS = 500;
const SILENCE_MS = 6000; // three missed heartbeats

export const picture = JSON.parse(document.getElementById("picture").textContent);
export const isGm = document.documentElement.dataset.role === "gm";
export const connection = { lost: false };

let clockLead = picture.now - Date.now() / 1000;
const painters = [];

export const serverTime = () => Date.now() / 1000 + clockLead;
export const withToken = (path) => path + location.search;
export const onChange = (painter) => painters.push(painter);
export const redraw = () => painters.forEach((paint) => paint());

export function connect() {
  const socket = new WebSocket(`ws://${location.host}${withToken(isGm ? "/live" : "/players/live")}`);
  let watchdog = setTimeout(lose, SILENCE_MS);
  socket.onclose = lose;
  socket.onmessage = ({ data }) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(lose, SILENCE_MS);
    receive(JSON.parse(data));
  };

  function lose() {
    clearTimeout(watchdog);
    socket.onclose = socket.onmessage = null;
    socket.close();
    connection.lost = true;
    redraw();
    setTimeout(connect, RETRY_MS);
  }
}

function receive({ now, ...changes }) {
  if ("opening" in changes && changes.opening !== picture.opening) return location.reload();
  clockLead = now - Date.now() / 1000;
  const level = onlyLevel(changes);
  const news = connection.lost || (Object.keys(changes).length > 0 && level === null);
  Object.assign(picture, changes);
  connection.lost = false;
  if (news) redraw();
  else if (level !== null) document.getElementById("level")?.setAttribute("value", level);
}

/** The level changes ten times a second, which is no reason to draw everything. */
function onlyLevel({ microphone, ...others }) {
  const same = microphone && microphone.status === picture.microphone.status && !Object.keys(others).length;
  return same ? microphone.level : null;
}
