// A title's mistakes, each with its source line and a caret.
import { el } from "./dom.js";
import { place } from "./words.js";

function excerpt({ source, column }) {
  const indent = [...source].slice(0, (column ?? 1) - 1).map((c) => (c === "\t" ? c : " ")).join("");
  return el("pre", {}, `${source}\n${indent}^`);
}

export const diagnostics = ({ broken, info, diagnostics: all }) => [
  broken && el("p", { class: "broken" }, "The file has mistakes. ",
    info ? "Below them is its last good version." : "The title cannot be played until they are put right."),
  all.map((d) =>
    el("div", { class: "diagnostic" },
      el("code", {}, place(d)), " ", el("strong", {}, d.severity), `: ${d.message} `, el("small", {}, `[${d.code}]`), d.source && excerpt(d))),
];
