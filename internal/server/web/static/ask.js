// A dialog that asks before something is done.
import { showProblem } from "./alert.js";
import { button, closeButton, dialog, el, fill } from "./dom.js";
import { oneAtATime } from "./util.js";

/** @import { Content } from "../types/dom.js" */

/** @typedef {{ label: string, run: () => unknown, style?: "primary" | "danger" }} Choice */

/**
 * The dialog closes when a choice has run. If that throws a Problem, it stays and shows it.
 * @param {string} heading
 * @param {Content} content
 * @param {Choice[]} choices
 */
export function ask(heading, content, ...choices) {
  const alert = el("p", { role: "alert" });
  const choose = oneAtATime(async (/** @type {Choice} */ { run }) => {
    fill(alert);
    try {
      await run();
      modal.close();
    } catch (problem) {
      showProblem(problem, modal.open ? alert : undefined);
    }
  });
  const buttons = choices.map((choice) =>
    button(choice.label, () => choose(choice), { class: choice.style, autofocus: choice.style === "primary" }),
  );
  const modal = dialog(heading, content, alert, el("p", { class: "row" }, closeButton("Cancel"), buttons));
}

/**
 * Lines of the log, as a dialog or a proposal quotes them.
 * @param {string[]} lines
 */
export function quoted(lines) {
  const items = lines.map((line) => el("li", {}, line));
  return items.length > 0 && el("ul", { class: "quoted" }, items);
}
