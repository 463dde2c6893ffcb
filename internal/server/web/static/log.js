// The game's log.
import { byId, el } from "./dom.js";

/** @import { Line } from "../types/api.js" */

/**
 * Keeps the lines that are already there, and shows the new ones in bold.
 * @param {Line[]} lines
 */
export function showLog(lines) {
  const pane = byId("log");
  const shown = [...pane.children];
  const firstChanged = shown.findIndex((line, i) => line.textContent !== lines[i]?.text);
  if (firstChanged < 0 && shown.length === lines.length) return;
  const kept = firstChanged < 0 ? shown.length : firstChanged;
  for (const line of pane.querySelectorAll(".fresh")) line.className = "";
  for (const line of shown.slice(kept)) line.remove();
  for (const { kind, text } of lines.slice(kept)) pane.append(el("p", { class: kept > 0 && "fresh", "data-kind": kind }, text));
  pane.scrollTop = pane.scrollHeight;
}
