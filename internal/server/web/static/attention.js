// Tells a player that a game waits for them: in the tab's title, and with a notification if they want one.
import { el, fill } from "./dom.js";

/** @import { Game } from "../types/api.js" */

const wantedKey = "trestle.notify";

/**
 * Whether each game waited for this browser when it was last read.
 * @type {Map<string, boolean>}
 */
const awaited = new Map();

const supported = () => isSecureContext && "Notification" in window;

const notifying = () => supported() && Notification.permission === "granted" && localStorage.getItem(wantedKey) !== null;

/**
 * Sends a notification if a game has begun to wait for this browser while the player is elsewhere.
 * @param {Game} game
 */
export function notify({ id, title, seats, you }) {
  const begun = you.awaited && awaited.get(id) === false;
  awaited.set(id, you.awaited);
  if (!begun || !notifying() || (!document.hidden && document.hasFocus())) return;
  try {
    // The tag makes one notification of those from several tabs.
    const notification = new Notification(`Your turn in ${title}`, { body: seats.map(({ name }) => name).join(", "), tag: id });
    notification.onclick = () => window.focus();
  } catch {
    // Phones allow notifications only from a service worker.
  }
}

/**
 * @param {string} name the page's
 * @param {boolean} yourTurn
 */
export function setTitle(name, yourTurn) {
  document.title = yourTurn ? `● Your turn · ${name}` : name;
}

/** The box that switches notifications on, for all of this browser's games. */
export function notifyBox() {
  const box = el("input", { type: "checkbox", name: "notify", checked: notifying(), disabled: !supported() });
  const note = el("small", {}, !supported() && "This needs HTTPS, and a browser that has notifications.");
  box.onchange = async () => {
    localStorage.removeItem(wantedKey);
    if (!box.checked) return;
    box.checked = (await Notification.requestPermission()) === "granted";
    if (box.checked) localStorage.setItem(wantedKey, "on");
    fill(note, box.checked ? "Keep a tab open." : "The browser blocks notifications from this site.");
  };
  return el("label", {}, box, " Notify me when it is my turn ", note);
}
