// Why an action did what it did: the rules that took part, each with what it worked out and changed.
import { el, fill } from "./dom.js";
import { sourcePosition } from "./words.js";

/** @import { Reason } from "../types/api.js" */

const mostShown = 1500;
const longestText = 140;
const deepestIndent = 8;

/** The state of the "Show all" box, which lasts from one action to the next. */
let showAll = false;

/** @param {string} text */
const abridged = (text) => (text.length > longestText ? `${text.slice(0, longestText)}…` : text);

/**
 * The short list: the effects that changed something, and each distinct answer of a value or bonus rule, except true and false.
 * @param {Reason[]} reasons
 */
function highlights(reasons) {
  /** @type {Set<string>} */
  const seen = new Set();
  return reasons.filter(({ effect, rule, value }) => {
    if (effect) return value !== "";
    const key = `${rule.name} ${value}`;
    if (!["value", "bonus"].includes(rule.kind) || ["true", "false"].includes(value) || seen.has(key)) return false;
    seen.add(key);
    return true;
  });
}

/**
 * @param {Reason} reason
 * @param {Reason} [previous] if that has the same rule, the rule's heading is not repeated
 */
function reasonBlock({ rule, pos, effect, expression, value, inputs, depth }, previous) {
  const sameRule = previous?.rule.name === rule.name && previous.rule.kind === rule.kind;
  const heading = !sameRule && el("h3", {}, rule.says, " ", el("small", {}, `${rule.kind} ${rule.name}, ${sourcePosition(rule.pos)}`));
  const result = effect
    ? ["→ ", el("strong", {}, value || expression)]
    : [el("code", {}, abridged(expression)), " gives ", el("strong", {}, abridged(value))];
  const given = inputs.map((input) => `${input.name} = ${abridged(input.value)}`).join(", ");
  const line = el("p", { class: "reason", title: sourcePosition(pos) }, result, given && el("small", {}, `with ${given}`));
  const block = el("div", {}, heading, line);
  if (showAll) block.style.marginLeft = `${Math.min(depth, deepestIndent) * 0.8}em`;
  return block;
}

/**
 * @param {Element} pane
 * @param {Reason[]} reasons
 */
export function showWhy(pane, reasons) {
  const list = el("div");
  const toggle = el("input", { type: "checkbox", checked: showAll, "data-key": "everything" });
  function draw() {
    const kept = showAll ? reasons : highlights(reasons);
    const hidden = kept.length - mostShown;
    fill(
      list,
      kept.slice(0, mostShown).map((reason, i) => reasonBlock(reason, kept[i - 1])),
      kept.length === 0 && el("p", {}, "It changed nothing but whose turn it is."),
      hidden > 0 && el("p", {}, `And ${hidden} more. The command "trestle explain" can show one rule at a time.`),
    );
  }
  toggle.onchange = () => {
    showAll = toggle.checked;
    draw();
  };
  draw();
  fill(pane, list, el("label", {}, toggle, ` Show all ${reasons.length} checks and expressions`));
}
