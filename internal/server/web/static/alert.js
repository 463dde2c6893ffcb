// Shows what went wrong. A refusal leads with its rule's own sentence.
import { Problem } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { capital, place } from "./words.js";

export function complain(problem, where = byId("alert"), lead = "") {
  if (!(problem instanceof Problem)) throw problem;
  const { rule, detail } = problem;
  const source = rule && `${rule.kind} ${rule.name}, ${place(rule.pos)}`;
  fill(where, lead && el("strong", {}, lead, " "), capital(rule ? detail.replace(` (${source})`, "") : detail), rule && el("small", {}, source));
}

export const calm = () => fill(byId("alert"));
