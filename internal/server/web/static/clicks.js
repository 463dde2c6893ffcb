// Every page loads this. It drops the second click of a double click, wherever that lands, and the repeats of a held Enter key.
// A control that is meant to be pressed again and again has the attribute data-repeats.
import { closestTo } from "./dom.js";

const controls = "button, a, summary, [type=checkbox], [type=file]";

/** Touch screens do not all count taps, and a mouse that slips starts counting again, so nearness in time and place counts too. */
const near = { ms: 300, pixels: 16 };

/** @type {MouseEvent | undefined} */
let previous;

/** @param {MouseEvent} click */
function isRepeat({ detail, timeStamp, clientX, clientY }) {
  if (detail > 1) return true;
  if (!previous || timeStamp - previous.timeStamp > near.ms) return false;
  return Math.hypot(clientX - previous.clientX, clientY - previous.clientY) < near.pixels;
}

/** @param {Event} event */
function drop(event) {
  if (closestTo(event, "[data-repeats]")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const byKeyboard = event.detail === 0;
  if (byKeyboard || !closestTo(event, controls)) return;
  if (isRepeat(event)) drop(event);
  previous = event;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.repeat && event.key === "Enter") drop(event);
}

addEventListener("click", onClick, { capture: true });
addEventListener("keydown", onKey, { capture: true });
