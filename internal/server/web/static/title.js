// A title's page. It is redrawn whenever the title's file is saved.
import { clearAlert, showProblem } from "./alert.js";
import { get, picture, request, url } from "./api.js";
import { companyTables, trainTables } from "./components.js";
import { titleDiagnostics } from "./diagnostics.js";
import { byId, el, fill, find } from "./dom.js";
import { newGame } from "./newgame.js";
import { setupControls, setupInURL } from "./setup.js";
import { watch } from "./stream.js";
import { coalesced } from "./util.js";

/**
 * @import { Setup, Title } from "../types/api.js"
 * @import { Content } from "../types/dom.js"
 */

const playButton = find("#play", HTMLButtonElement);
const playtestLink = find("#playtest", HTMLAnchorElement);
const tabs = [...byId("tabs").querySelectorAll("a")];

let name = decodeURIComponent(location.pathname.split("/")[2] ?? "");
let setup = setupInURL();
/** @type {Title | undefined} */
let title;

/** The title and the setup, as fields for a URL. */
const selection = () => ({ title: name, players: setup.players, options: setup.options.join(",") });

async function readComponents() {
  const { components } = await get("/titles/{title}/components", selection());
  return components;
}

/** @param {string} what the map, the tiles or the market */
async function drawing(what) {
  const path = "/workbench/titles/{title}/pictures/{what}";
  const fields = { ...selection(), what };
  const save = el("a", { href: url(path, fields), download: `${name} ${what}.svg` }, "Save as SVG");
  const pages = url("/workbench/titles/{title}/pages/{what}", fields);
  return [el("div", { class: "row" }, save, el("a", { href: pages, target: "_blank" }, "Pages to print")), await picture(path, fields)];
}

/**
 * @param {string} tab
 * @returns {Promise<Content>}
 */
async function contentOf(tab) {
  switch (tab) {
    case "trains":
      return trainTables(await readComponents());
    case "companies":
      return companyTables(await readComponents());
    case "proof":
      return el("pre", {}, await request(url("/workbench/titles/{title}/proof", selection())));
    default:
      return drawing(tab);
  }
}

const showTab = coalesced(async () => {
  const hash = tabs.some((tab) => tab.hash === location.hash) ? location.hash : "#map";
  for (const tab of tabs) tab.ariaCurrent = tab.hash === hash ? "page" : null;
  if (!title?.info) return;
  try {
    const content = await contentOf(hash.slice(1));
    fill(byId("part"), title.info && content); // the title may have broken meanwhile
    clearAlert();
  } catch (problem) {
    fill(byId("part"));
    showProblem(problem);
  }
});

/** @param {Setup} chosen */
function changeSetup(chosen) {
  setup = chosen;
  history.replaceState(null, "", url("/titles/{title}", selection()) + location.hash);
  playtestLink.href = url("/playtest", selection());
  showTab();
}

/** @param {Title} next */
function show(next) {
  const before = title;
  const changed = before?.digest !== next.digest;
  title = next;
  name = title.name;
  document.title = `${name} · Trestle`;
  fill(byId("name"), name);
  const redrawn = before && title.info && changed && `. Redrawn at ${new Date().toLocaleTimeString()}`;
  fill(byId("status"), title.file ? `Follows ${title.file}` : "Built in", redrawn);
  fill(byId("diagnostics"), titleDiagnostics(title));
  playButton.disabled = !title.info;
  byId("tabs").hidden = !title.info;
  playtestLink.hidden = title.broken || !title.info;
  if (!title.info) {
    // A file that never loaded may have taken the name of a built-in title, whose drawing must not stay.
    fill(byId("setup"));
    fill(byId("part"));
  } else if (changed) {
    fill(byId("setup"), setupControls(title.info, setup, changeSetup));
  }
}

/** @param {{ titles: Title[] }} list */
async function receive({ titles }) {
  clearAlert();
  // A file that has never loaded is listed under the file's name. When it loads, the name changes, so it is found by its file.
  const listed = titles.find((other) => other.name === name) ?? titles.find((other) => other.file && other.file === title?.file);
  try {
    show(listed ?? (await get("/titles/{title}", { title: name })));
  } catch (problem) {
    showProblem(problem);
  }
}

playButton.onclick = () => {
  if (title?.info) newGame(title.name, title.info, setup);
};
addEventListener("hashchange", showTab);
watch("/events", {}, "titles", { onEvent: receive, onProblem: showProblem });
