// Why an action did what it did: the reasons that mattered, and one click further in, every check and expression.
import { el, fill } from "./dom.js";
import { sourcePosition } from "./words.js";

/** @import { Outcome, Reason, Rule, Why } from "../types/api.js" */

const mostShown = 1500;
const longestText = 140;
const deepestIndent = 8;

/** The state of the box for the expressions, which lasts from one action to the next. */
let showAll = false;

export const wantsExpressions = () => showAll;

/** @param {string} text */
const abridged = (text) => (text.length > longestText ? `${text.slice(0, longestText)}…` : text);

/** @param {Rule} rule */
const sourceOf = ({ kind, name, pos }) => `${kind} ${name}, ${sourcePosition(pos)}`;

/**
 * @param {string} text
 * @param {Rule} rule
 */
const citation = (text, rule) =>
  el("p", { class: "because", title: sourceOf(rule) }, text, showAll && [" ", el("small", {}, sourceOf(rule))]);

/**
 * @param {Outcome[]} outcomes
 * @returns {HTMLElement | false}
 */
function outcomeList(outcomes) {
  const items = outcomes.map(({ topic, text, because, details }) =>
    el(
      "li",
      { "data-topic": topic },
      el("p", { class: "outcome" }, text),
      because.map((cited) => citation(cited.text, cited.rule)),
      outcomeList(details),
    ),
  );
  return items.length > 0 && el("ul", {}, items);
}

/**
 * @param {Reason} reason
 * @param {Reason} [previous] if that has the same rule, the rule's heading is not repeated
 */
function reasonBlock({ rule, pos, effect, expression, value, inputs, depth }, previous) {
  const sameRule = previous?.rule.name === rule.name && previous.rule.kind === rule.kind;
  const heading = !sameRule && el("h3", {}, rule.says, " ", el("small", {}, sourceOf(rule)));
  const result = effect
    ? ["→ ", el("strong", {}, value || expression)]
    : [el("code", {}, abridged(expression)), " gives ", el("strong", {}, abridged(value))];
  const given = inputs.map((input) => `${input.name} = ${abridged(input.value)}`).join(", ");
  const line = el("p", { class: "reason", title: sourcePosition(pos) }, result, given && el("small", {}, `with ${given}`));
  const block = el("div", {}, heading, line);
  block.style.marginLeft = `${Math.min(depth, deepestIndent) * 0.8}em`;
  return block;
}

/**
 * @param {Element} pane
 * @param {{ why: Why, reasons: Reason[] }} explanation has reasons only if they were asked for
 * @param {() => void} reload asks for it again
 */
export function showWhy(pane, { why, reasons }, reload) {
  const toggle = el("input", { type: "checkbox", checked: showAll, "data-key": "everything" });
  toggle.onchange = () => {
    showAll = toggle.checked;
    reload();
  };
  const hidden = reasons.length - mostShown;
  fill(
    pane,
    outcomeList(why.outcomes) || el("p", {}, why.move ? why.text : "It is not a move, and leaves the game as it is."),
    why.move && citation(`The move: ${why.move.says}`, why.move),
    el("label", {}, toggle, " Show every check and expression"),
    reasons.slice(0, mostShown).map((reason, i) => reasonBlock(reason, reasons[i - 1])),
    hidden > 0 && el("p", {}, `And ${hidden} more. The command "trestle explain" can show one rule at a time.`),
  );
}
