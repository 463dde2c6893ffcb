// The playtest page: a plan, its progress, and its report.

import { asAdmin } from "./admin.js";
import { clearAlert, showProblem } from "./alert.js";
import { get, Problem, request, url } from "./api.js";
import { diagnosticList } from "./diagnostics.js";
import { button, byId, el, fill, find } from "./dom.js";
import { setupControls, setupInURL } from "./setup.js";
import { oneAtATime, parseJSON } from "./util.js";

/** @import { PlaytestPlan, PlaytestProgress, PlaytestVersion, Setup, Title } from "../types/api.js" */

const pollMs = 400;
const startButton = find("#start", HTMLButtonElement);

/** @type {(...args: Parameters<typeof request>) => Promise<PlaytestProgress>} */
const requestProgress = async (...args) => parseJSON(await request(...args));

/**
 * Fills a fieldset with a choice of title and setup, and returns a function that reads the choice.
 * @param {HTMLElement} fieldset
 * @param {Title[]} titles
 * @param {Partial<Setup> & { title?: string | null }} preferred
 * @param {boolean} optional whether "Nothing" can be chosen
 */
function versionControls(fieldset, titles, preferred, optional) {
  /** @type {PlaytestVersion | undefined} */
  let version;
  const controls = el("div");
  const options = titles.map(({ name }) => el("option", { value: name, selected: name === preferred.title }, name));
  const label = fieldset.querySelector("legend")?.textContent;
  const select = el("select", { "aria-label": label }, optional && el("option", { value: "" }, "Nothing"), options);
  function showSetup() {
    const title = titles.find(({ name }) => name === select.value);
    version = undefined;
    fill(
      controls,
      title?.info &&
        setupControls(title.info, preferred, (setup) => {
          version = { title: title.name, ...setup };
        }),
    );
  }
  select.onchange = showSetup;
  fieldset.append(select, controls);
  showSetup();
  return () => version;
}

/**
 * Shows a playtest's progress until it ends.
 * @param {string} address
 */
async function waitForEnd(address) {
  const bar = el("progress", { "aria-label": "Games played" });
  const words = el("span", { "aria-hidden": "true" });
  const stop = oneAtATime(async () => {
    await asAdmin((token) => request(address, { method: "DELETE", token })).catch(showProblem);
  });
  fill(byId("progress"), bar, words, button("Stop", stop));
  let progress = await requestProgress(address);
  while (progress.running) {
    bar.max = progress.total;
    bar.value = progress.done;
    fill(words, `${progress.done} of ${progress.total} games`);
    await new Promise((resolve) => setTimeout(resolve, pollMs));
    progress = await requestProgress(address);
  }
  return progress;
}

/** @param {string} href */
function showReport(href) {
  const open = el("a", { href, target: "_blank" }, "Open the report");
  const save = el("a", { href, download: "playtest.html" }, "Save it");
  fill(byId("progress"), "Finished.", open, save);
  fill(byId("report"), el("iframe", { src: href, title: "The report" }));
}

/** Follows the playtest whose id is the URL's hash, so that a reload or a link finds it again. */
async function follow() {
  const id = location.hash.slice(1);
  if (!id) return;
  const address = url("/workbench/playtests/{id}", { id });
  fill(byId("report"));
  startButton.disabled = true;
  try {
    const { error } = await waitForEnd(address);
    if (error) fill(byId("progress"), `No report: ${error}.`);
    else showReport(`${address}/report`);
  } catch (problem) {
    fill(byId("progress"));
    showProblem(problem);
  } finally {
    startButton.disabled = false;
  }
}

const start = oneAtATime(async (/** @type {PlaytestPlan} */ plan) => {
  clearAlert();
  fill(byId("diagnostics"));
  try {
    const { id } = await asAdmin((token) => requestProgress("/workbench/playtests", { method: "POST", body: plan, token }));
    startButton.disabled = true;
    location.hash = id;
  } catch (problem) {
    if (!(problem instanceof Problem && problem.diagnostics)) {
      showProblem(problem);
      return;
    }
    fill(byId("progress"));
    fill(byId("report"));
    fill(byId("alert"), "The title's file has mistakes, so nothing was played.");
    fill(byId("diagnostics"), diagnosticList(problem.diagnostics));
  }
});

async function showForm() {
  const { titles } = await get("/titles", {});
  const playable = titles.filter((title) => title.info);
  const preferred = { title: new URLSearchParams(location.search).get("title"), ...setupInURL() };
  const readFirst = versionControls(byId("first"), playable, preferred, false);
  const readSecond = versionControls(byId("second"), playable, { players: preferred.players }, true);
  byId("plan").onsubmit = (event) => {
    event.preventDefault();
    start({
      versions: [readFirst(), readSecond()].filter((version) => version !== undefined),
      games: find("#count", HTMLInputElement).valueAsNumber,
      seed: find("#seed", HTMLInputElement).valueAsNumber,
    });
  };
  startButton.disabled = false;
  addEventListener("hashchange", follow);
  await follow();
}

showForm().catch(showProblem);
