// The game's log: a section for each round, and a line for each move or event, with its details folded beneath it.
import { byId, el } from "./dom.js";
import { sourcePosition } from "./words.js";

/**
 * @import { Line } from "../types/api.js"
 * @import { View } from "./view.js"
 */

/** @typedef {{ line: Line, details: Line[] }} Entry */

/** @type {Record<string, number>} */
const arrowSteps = { ArrowUp: -1, ArrowDown: 1 };

const pane = byId("log");
const divider = el("p", { id: "since" }, "Since your last move");

/** @type {(Entry & { element: HTMLElement })[]} */
const shown = [];

/** Whether the reader is at the end of the log, and so wants to stay there. */
let following = true;
/** Where the log was last scrolled to, and how far it could be. */
let last = { top: 0, end: 0 };

/** @param {Line[]} lines */
function entriesOf(lines) {
  /** @type {Entry[]} */
  const entries = [];
  for (const line of lines) {
    const last = entries.at(-1);
    if (line.kind === "effect" && last && ["move", "event"].includes(last.line.kind)) last.details.push(line);
    else entries.push({ line, details: [] });
  }
  return entries;
}

/** @type {(a: Line, b: Line | undefined) => boolean} */
const sameLine = (a, b) => a === b || (a.text === b?.text && a.kind === b.kind && a.action === b.action);

/** @type {(a: Entry, b: Entry | undefined) => boolean} */
const sameEntry = (a, b) =>
  sameLine(a.line, b?.line) && a.details.length === b?.details.length && a.details.every((line, i) => sameLine(line, b.details[i]));

/**
 * @param {"h3" | "p" | "summary"} tag
 * @param {Line} line
 */
function lineElement(tag, { kind, text, caution, correction, rule, action }) {
  const source = [`action ${action}`, rule && `${rule.kind} ${rule.name}, ${sourcePosition(rule.pos)}`].filter(Boolean).join(", ");
  // The arrow keys reach a summary. As stops for Tab, there would be thousands.
  const tabindex = tag === "summary" && -1;
  const style = correction ? "correction" : caution && "caution";
  return el(tag, { "data-kind": kind, "data-source": kind !== "effect" && source, class: style, title: rule?.says, tabindex }, text);
}

/** @param {Entry} entry */
function entryElement({ line, details }) {
  if (details.length === 0) return lineElement(line.kind === "heading" ? "h3" : "p", line);
  const folded = details.map((detail) => lineElement("p", detail));
  return el("details", {}, lineElement("summary", line), folded);
}

/** @param {Entry} entry */
function append(entry) {
  const element = entryElement(entry);
  if (entry.line.kind === "heading" || !pane.lastElementChild) pane.append(el("div", { class: "round" }));
  pane.lastElementChild?.append(element);
  shown.push({ ...entry, element });
}

/**
 * Puts the divider before the first line that follows this browser's last move and its consequences.
 * @param {View} view its log is already shown
 */
export function markSinceLastMove(view) {
  const own = shown.findLast(({ line }) => line.kind === "move" && view.isMine(line.player));
  const next = own && shown.find(({ line }) => line.action > own.line.action);
  if (next && !view.game.over) next.element.before(divider);
}

/**
 * Keeps the lines that are already there, so that a long log costs no more than a short one.
 * @param {View} view
 */
export function showLog(view) {
  const entries = entriesOf(view.log);
  const changed = shown.findIndex((entry, i) => !sameEntry(entry, entries[i]));
  divider.remove();
  for (const { element } of changed < 0 ? [] : shown.splice(changed)) element.remove();
  while (pane.lastElementChild?.childElementCount === 0) pane.lastElementChild.remove();
  for (const entry of entries.slice(shown.length)) append(entry);
  if (following) requestAnimationFrame(() => pane.scrollTo(0, pane.scrollHeight));
}

pane.addEventListener("scroll", () => {
  // Lines may have come or gone since the scrolling that this reports, and the browser then moves the log itself.
  // So only a move upwards, in a log of the same size, stops the following.
  const now = { top: pane.scrollTop, end: pane.scrollHeight - pane.clientHeight };
  following = now.end - now.top < 40 || (following && (now.top >= last.top || now.end !== last.end));
  last = now;
});

pane.addEventListener("keydown", (event) => {
  const step = arrowSteps[event.key];
  if (!step) return;
  event.preventDefault();
  const summaries = [...pane.querySelectorAll("summary")];
  const at = summaries.findIndex((summary) => summary.matches(":focus"));
  (at < 0 ? summaries.at(-1) : summaries[at + step])?.focus();
});
