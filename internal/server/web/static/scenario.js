// The button that saves the position shown as a scenario, and says what to do with the file.
import { clearAlert, showProblem } from "./alert.js";
import { get } from "./api.js";
import { byId, closeButton, dialog, el, saveFile } from "./dom.js";
import { oneAtATime } from "./util.js";
import { gameID } from "./view.js";

/**
 * @param {string} file
 * @param {string} text
 */
function showSaved(file, text) {
  const source = el("pre", { class: "scenario", tabindex: 0, role: "group", "aria-label": "The scenario" }, text);
  const steps = el(
    "ol",
    {},
    el("li", {}, "Move ", el("code", {}, file), " from your downloads to the folder of your title."),
    el("li", {}, "At its end, under YOUR TEST GOES HERE, say what should have happened."),
    el("li", {}, "Run ", el("code", {}, `validate ${file}`), ". It fails until the rules agree with you."),
  );
  const close = closeButton();
  close.autofocus = true;
  dialog("Saved as a scenario", steps, source, el("p", { class: "row" }, close)).classList.add("roomy");
  source.scrollTo(0, source.scrollHeight);
}

/** @param {() => number | undefined} shown gives the number of actions in the position shown, or undefined for the latest */
export function offerScenario(shown) {
  byId("scenario").onclick = oneAtATime(async () => {
    try {
      const { file, text } = await get("/games/{game}/scenario", { game: gameID, at: shown() });
      clearAlert();
      saveFile(file, new Blob([text], { type: "application/octet-stream" })); // a browser would add ".txt" to a text
      showSaved(file, text);
    } catch (problem) {
      showProblem(problem);
    }
  });
}
