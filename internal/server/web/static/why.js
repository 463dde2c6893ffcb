// Why an action did what it did: the rules that took part, each with what it worked out and changed.
import { el, fill } from "./dom.js";
import { place } from "./words.js";

const mostShown = 1500;
let everything = false;

const abridged = (text) => (text.length > 140 ? `${text.slice(0, 140)}…` : text);

// In brief, that is the effects that changed something, and the first time that each value rule gave each answer.
function telling(reasons) {
  const seen = new Set();
  return reasons.filter((r) => {
    if (r.effect) return r.value !== "";
    const key = `${r.rule.name} ${r.value}`;
    return (r.rule.kind === "value" || r.rule.kind === "bonus") && r.value !== "true" && r.value !== "false" && !seen.has(key) && seen.add(key);
  });
}

function reason(r, before) {
  const inputs = (r.inputs ?? []).map((input) => `${input.name} = ${abridged(input.value)}`).join(", ");
  const lines = [
    (before?.rule.name !== r.rule.name || before.rule.kind !== r.rule.kind) &&
      el("h3", {}, r.rule.says, " ", el("small", {}, `${r.rule.kind} ${r.rule.name}, ${place(r.rule.pos)}`)),
    el("p", { class: "reason", title: place(r.pos) },
      r.effect ? ["→ ", el("strong", {}, r.value || r.expression)] : [el("code", {}, abridged(r.expression)), " gives ", el("strong", {}, abridged(r.value))],
      inputs && el("small", {}, `with ${inputs}`)),
  ];
  const block = el("div", {}, lines);
  if (everything) block.style.marginLeft = `${Math.min(r.depth, 8) * 0.8}em`;
  return block;
}

export function showWhy(pane, reasons) {
  const list = el("div"), toggle = el("input", { type: "checkbox", checked: everything, "data-key": "everything" });
  const draw = () => {
    const kept = everything ? reasons : telling(reasons);
    fill(list, kept.slice(0, mostShown).map((r, i) => reason(r, kept[i - 1])),
      kept.length === 0 && el("p", {}, "It changed nothing but whose turn it is."),
      kept.length > mostShown && el("p", {}, `And ${kept.length - mostShown} more. The command "trestle explain" can show one rule at a time.`));
  };
  toggle.onchange = () => {
    everything = toggle.checked;
    draw();
  };
  draw();
  fill(pane, list, el("label", {}, toggle, ` Show all ${reasons.length} checks and expressions`));
}
