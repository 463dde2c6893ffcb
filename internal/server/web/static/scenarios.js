// How a title's scenarios go. The server runs them again only after a file has changed, so asking often costs little.
import { request, url } from "./api.js";
import { diagnosticList } from "./diagnostics.js";
import { el, fill } from "./dom.js";
import { parseJSON } from "./util.js";

/** @import { Diagnostic } from "../types/api.js" */

const pollMs = 1500;

/** @param {{ passed: string[], failures: Diagnostic[] }} tested */
function outcome({ passed, failures }) {
  const count = failures.length === 1 ? "One failure" : `${failures.length} failures`;
  return [
    failures.length > 0 && [el("p", { class: "broken" }, `${count} in the title's scenarios.`), diagnosticList(failures)],
    passed.length > 0 && el("p", { class: "muted" }, `Passing: ${passed.join("; ")}.`),
  ];
}

/**
 * Keeps an element up to date for as long as the page is open.
 * @param {HTMLElement} pane
 * @param {() => string | undefined} tested the name of the title, while it has a file that loads
 */
export async function followScenarios(pane, tested) {
  let shown = "";
  for (;;) {
    const title = tested();
    if (!document.hidden) {
      // A server that has gone is reported by the page's own stream.
      const text = title ? await request(url("/workbench/titles/{title}/scenarios", { title })).catch(() => "") : "";
      if (text !== shown) fill(pane, text && outcome(parseJSON(text)));
      shown = text;
    }
    await new Promise((resolve) => setTimeout(resolve, title ? pollMs : pollMs / 5));
  }
}
