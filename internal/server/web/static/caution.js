// Asks before a move that has a consequence which the player may not expect.
import { ask } from "./ask.js";
import { el } from "./dom.js";
import { capital, sentence } from "./words.js";

/**
 * @import { Action, Line } from "../types/api.js"
 * @import { Turn } from "./turn.js"
 */

/**
 * Says so if an action gives up a run that would earn something.
 * @param {Turn} turn
 * @param {Action} action
 */
function idleTrains({ run, view }, action) {
  const best = run?.move.action;
  const idle = action.routes ? action.routes.length === 0 : action.type === "pass";
  if (!run || !best?.routes?.length || !idle || action.entity !== best.entity) return undefined;
  return `${view.actorName(best)} runs no train, though it could earn ${view.money(run.bestRevenue)}`;
}

/**
 * Makes a move, after the player has agreed to any warning.
 * @param {Turn} turn
 * @param {Action} action
 * @param {Line[]} log the lines that it would add
 * @param {() => void} make
 */
export function withCaution(turn, action, log, make) {
  const idle = idleTrains(turn, action);
  const cautions = log.filter(({ caution }) => caution).map(({ text }) => text);
  const warnings = idle ? [idle, ...cautions] : cautions;
  if (warnings.length === 0) {
    make();
    return;
  }
  const items = warnings.map((text) => el("li", {}, sentence(text)));
  const all = log.map(({ text }) => el("li", {}, capital(text)));
  const everything = all.length > 0 && el("details", {}, el("summary", {}, "All that would happen"), el("ul", { class: "quoted" }, all));
  ask(idle ? "Run no train?" : "Before you go on", [el("ul", { class: "cautions" }, items), everything], {
    label: idle ? "Run no train" : "Go on",
    style: "danger",
    run: make,
  });
}
