// Shows what went wrong. A refusal leads with its rule's own sentence.
import { Problem } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { capital, sourcePosition } from "./words.js";

/**
 * Shows a Problem. Any other error is a bug in the page, so it is thrown again for the console.
 * @param {unknown} problem
 * @param {Element} where
 * @param {string} lead words to put first, in bold
 */
export function showProblem(problem, where = byId("alert"), lead = "") {
  if (!(problem instanceof Problem)) throw problem;
  const { rule, message } = problem;
  const source = rule && `${rule.kind} ${rule.name}, ${sourcePosition(rule.pos)}`;
  const sentence = capital(source ? message.replace(` (${source})`, "") : message);
  fill(where, lead && el("strong", {}, lead, " "), sentence, source && el("small", {}, source));
}

export const clearAlert = () => fill(byId("alert"));
