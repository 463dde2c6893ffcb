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

/** @param {Title} title */
export function titleDiagnostics({ broken, info, diagnostics }) {
  const consequence = info ? "Below them is its last good version." : "The title cannot be played until they are put right.";
  return [broken && el("p", { class: "broken" }, "The file has mistakes. ", consequence), diagnosticList(diagnostics)];
}
