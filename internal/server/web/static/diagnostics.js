// A title's mistakes, each with its source line and a caret.
import { el } from "./dom.js";
import { sourcePosition } from "./words.js";

/** @import { Diagnostic, Title } from "../types/api.js" */

/** @param {Diagnostic} diagnostic */
function excerpt({ source, column = 1 }) {
  if (!source) return null;
  const indent = [...source].slice(0, column - 1).map((character) => (character === "\t" ? character : " "));
  return el("pre", {}, `${source}\n${indent.join("")}^`);
}

/** @param {Diagnostic[]} diagnostics */
export function diagnosticList(diagnostics) {
  return diagnostics.map((diagnostic) => {
    const { severity, message, code } = diagnostic;
    const where = el("code", {}, sourcePosition(diagnostic));
    const what = [el("strong", {}, severity), `: ${message} `, el("small", {}, `[${code}]`)];
    return el("div", { class: "diagnostic" }, where, " ", what, excerpt(diagnostic));
  });
}

/**
 * A prototype has dozens of warnings, which would push its map off the screen.
 * @param {Diagnostic[]} warnings
 * @param {boolean} open
 */
function folded(warnings, open) {
  if (warnings.length < 2) return diagnosticList(warnings);
  return el("details", { open }, el("summary", {}, `${warnings.length} warnings, which do not stop play`), diagnosticList(warnings));
}

/**
 * @param {Title} title
 * @param {boolean} unfolded whether the warnings are shown
 */
export function titleDiagnostics({ broken, info, diagnostics }, unfolded) {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const warnings = diagnostics.filter((diagnostic) => !errors.includes(diagnostic));
  const consequence = info ? "Below them is its last good version." : "The title cannot be played until they are put right.";
  const notice = broken && el("p", { class: "broken" }, "The file has mistakes. ", consequence);
  return [notice, diagnosticList(errors), folded(warnings, unfolded)];
}
