// The proof sheet as a page: its tables keep their columns, and its rules wrap like prose.
import { button, el } from "./dom.js";

/** @param {string} line */
function ruleLine(line) {
  const [, indent = "", words = "", source] = /^( *)(.*?)(?: \[([^[\]]+, [^[\]]+)\])?$/.exec(line) ?? [];
  const depth = Math.min(indent.length / 2, 6);
  if (!source && depth === 1 && /^(Step|When|The result|Who decides)\b[^.]*$/.test(words)) return el("h3", {}, words);
  return words && el("p", { class: `depth-${depth}` }, words, source && [" ", el("small", {}, source)]);
}

/** @param {HTMLElement} heading */
function goTo(heading) {
  heading.focus();
  heading.scrollIntoView();
}

/** @param {string} text as `trestle show` prints it, in which only headings begin a line */
export function proofSheet(text) {
  const parts = text.split(/\n+(?=\S)/).map((part) => {
    const [head = "", ...lines] = part.trimEnd().split("\n");
    const heading = el("h2", { tabindex: -1 }, /^[A-Z ]+$/.test(head) ? head.charAt(0) + head.slice(1).toLowerCase() : head);
    const isTable = lines.some((line) => /\S {2}/.test(line)) && head !== "WHAT THE PRIVATES DO";
    return { heading, body: isTable ? el("pre", { tabindex: 0 }, lines.join("\n")) : lines.map(ruleLine) };
  });
  const contents = parts.slice(1).map(({ heading }) => button(heading.textContent ?? "", () => goTo(heading), { class: "quiet" }));
  const sections = parts.map(({ heading, body }) => [heading, body]);
  return el("div", { class: "proof" }, el("nav", { class: "row", "aria-label": "Parts of the proof sheet" }, contents), sections);
}
