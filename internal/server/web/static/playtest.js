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
 * Fills a fieldset with a choice of title and setup. Another title keeps as much of the setup as it can.
 * @param {HTMLElement} fieldset
 * @param {Title[]} titles
 * @param {Partial<Setup> & { title?: string | null }} preferred
 * @param {boolean} optional whether "Nothing" can be chosen
 * @param {(players: number) => void} onPlayers is told when another player count is chosen
 */
function versionControls(fieldset, titles, preferred, optional, onPlayers) {
  /** @type {PlaytestVersion | undefined} */
  let version;
  const wanted = { players: preferred.players, options: preferred.options };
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
        setupControls(title.info, wanted, (setup) => {
          const before = version;
          version = { title: title.name, ...setup };
          if (!before) return; // this is only what the title made of the wish
          wanted.options = setup.options;
          if (before.players === setup.players) return;
          wanted.players = setup.players;
          onPlayers(setup.players);
        }),
    );
  }
  select.onchange = showSetup;
  fieldset.append(select, controls);
  showSetup();
  return {
    read: () => version,
    /** @param {number} players */
    setPlayers(players) {
      wanted.players = players;
      showSetup();
    },
  };
}

/** @param {string} title */
const baseKey = (title) => `playtest base of ${title}`;

/**
 * What a title is compared with at first: what it was last time, or else, for a designer's own variant, the title that it extends.
 * @param {Title | undefined} title
 */
const baseOf = (title) => title && (sessionStorage.getItem(baseKey(title.name)) ?? (title.file && title.info?.extends));

/**
 * Keeps the form in the address, for a reload or a link, and the title's base for the next visit from its page.
 * @param {PlaytestPlan} plan
 */
function keep({ versions: [first, base], games, seed }) {
  if (!first) return;
  const fields = { title: first.title, players: first.players, options: first.options.join(","), games, seed };
  const against = { vs: base?.title, vs_players: base?.players, vs_options: base?.options.join(",") };
  history.replaceState(null, "", url("/playtest", { ...fields, ...against }) + location.hash);
  sessionStorage.setItem(baseKey(first.title), base?.title ?? "");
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
  const query = new URLSearchParams(location.search);
  const preferred = { title: query.get("title"), ...setupInURL() };
  const against = {
    title: query.get("vs") ?? (query.has("games") ? null : baseOf(playable.find(({ name }) => name === preferred.title))),
    players: Number(query.get("vs_players")) || preferred.players,
    options: query.get("vs_options")?.split(","),
  };
  const base = versionControls(byId("second"), playable, against, true, () => {});
  const first = versionControls(byId("first"), playable, preferred, false, base.setPlayers);
  if (!query.has("vs_players")) base.setPlayers(first.read()?.players ?? 0);
  const games = find("#count", HTMLInputElement);
  const seed = find("#seed", HTMLInputElement);
  games.value = query.get("games") ?? games.value;
  seed.value = query.get("seed") ?? seed.value;
  const plan = () => ({
    versions: [first.read(), base.read()].filter((version) => version !== undefined),
    games: games.valueAsNumber,
    seed: seed.valueAsNumber,
  });
  byId("plan").onchange = () => keep(plan());
  byId("plan").onsubmit = (event) => {
    event.preventDefault();
    keep(plan());
    start(plan());
  };
  startButton.disabled = false;
  addEventListener("hashchange", follow);
  await follow();
}

showForm().catch(showProblem);
