// Shows what went wrong. A refusal leads with its rule's own sentence.
import { isDropped, Problem } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { capital, sourcePosition } from "./words.js";

/** @import { Rule } from "../types/api.js" */

/** Whether the page's alert is about reaching the server, and so should go when the server next answers. */
let outage = false;

/**
 * Shows a Problem. Any other error is a bug in the page, so it is thrown again for the console.
 * @param {unknown} problem
 * @param {Element} where
 * @param {string} lead words to put first, in bold
 */
export function showProblem(problem, where = byId("alert"), lead = "") {
  if (!(problem instanceof Problem)) throw problem;
  if (where === byId("alert")) outage = isDropped(problem);
  showReason(problem.message, problem.rule, lead, where);
}

/**
 * Shows why something cannot be done. The rule's name and place are for the designer's view.
 * @param {string} message
 * @param {Rule | undefined} rule
 * @param {string} lead
 * @param {Element} where
 */
export function showReason(message, rule, lead, where = byId("alert")) {
  const source = rule && `${rule.kind} ${rule.name}, ${sourcePosition(rule.pos)}`;
  const sentence = capital(source ? message.replace(` (${source})`, "") : message);
  fill(where, lead && el("strong", {}, lead, " "), sentence, source && el("small", { class: "source" }, source));
}

export const clearAlert = () => fill(byId("alert"));

/**
 * Shows a failure to read, which the page will try again.
 * @param {unknown} problem
 */
export function showOutage(problem) {
  showProblem(problem);
  outage = true;
}

export function clearOutage() {
  if (outage) clearAlert();
  outage = false;
}
