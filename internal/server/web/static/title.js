// A title's page. It is redrawn whenever the title's file is saved.
import { clearAlert, showProblem } from "./alert.js";
import { get, picture, request, url } from "./api.js";
import { Camera } from "./camera.js";
import { companyTables, trainTables } from "./components.js";
import { titleDiagnostics } from "./diagnostics.js";
import { byId, el, fill, find, svgEl } from "./dom.js";
import { newGame } from "./newgame.js";
import { proofSheet } from "./proof.js";
import { followScenarios } from "./scenarios.js";
import { setupControls, setupInURL } from "./setup.js";
import { watch } from "./stream.js";
import { coalesced } from "./util.js";

/**
 * @import { Setup, Title } from "../types/api.js"
 * @import { Content } from "../types/dom.js"
 */

const playButton = find("#play", HTMLButtonElement);
const playtestLink = find("#playtest", HTMLAnchorElement);
const printLink = find("#print", HTMLAnchorElement);
const tabs = [...byId("tabs").querySelectorAll("a")];

let name = decodeURIComponent(location.pathname.split("/")[2] ?? "");
let setup = setupInURL();
/** @type {Title | undefined} */
let title;

/** The title and the setup, as fields for a URL. */
const selection = () => ({ title: name, players: setup.players, options: setup.options.join(",") });

/** The same, for what is shown. A saved file is drawn at once, while its other setups are still being checked. */
const shownSelection = () => ({ ...selection(), draft: Boolean(title?.draft) });

async function readComponents() {
  const { components } = await get("/titles/{title}/components", shownSelection());
  return components;
}

// One camera serves every drawing of the map, so that a saved file is redrawn where the designer is looking.
const mapLayer = svgEl("svg", { role: "img" });
const mapPane = el("div", { id: "map-pane" }, mapLayer);
const camera = new Camera(mapPane, [mapLayer]);

/** @param {SVGSVGElement} map */
function zoomable(map) {
  for (const name of ["aria-label", "font-family", "text-anchor"]) mapLayer.setAttribute(name, map.getAttribute(name) ?? "");
  mapLayer.replaceChildren(...map.childNodes);
  camera.frame(map.viewBox.baseVal);
  return mapPane;
}

/** @param {string} what */
const pagesOf = (what) => url("/workbench/titles/{title}/pages/{what}", { ...selection(), what });

/** @type {(what: string, words: string) => Content} */
const printing = (what, words) => el("a", { href: pagesOf(what), target: "_blank" }, words);

/** @param {string} what the map, the tiles or the market */
async function drawing(what) {
  const path = "/workbench/titles/{title}/pictures/{what}";
  const save = el("a", { href: url(path, { ...selection(), what }), download: `${name} ${what}.svg` }, "Save as SVG");
  const drawn = await picture(path, { ...shownSelection(), what });
  return [el("div", { class: "row" }, save, printing(what, "Pages to print")), what === "map" ? zoomable(drawn) : drawn];
}

async function trains() {
  const links = el("div", { class: "row" }, "To print:", printing("trains", "train cards"), printing("aid", "player aid"));
  return [links, trainTables(await readComponents())];
}

async function companies() {
  const components = await readComponents();
  const links = [
    components.companies.length > 0 && [printing("charters", "charters"), printing("tokens", "tokens and markers")],
    components.companies.some(({ shares }) => shares.length > 0) && printing("certificates", "certificates"),
    components.privates.length > 0 && printing("privates", "private cards"),
  ];
  return [el("div", { class: "row" }, "To print:", links), companyTables(components)];
}

/**
 * @param {string} tab
 * @returns {Promise<Content>}
 */
async function contentOf(tab) {
  switch (tab) {
    case "trains":
      return trains();
    case "companies":
      return companies();
    case "proof":
      return proofSheet(await request(url("/workbench/titles/{title}/proof", shownSelection())));
    default:
      return drawing(tab);
  }
}

const showTab = coalesced(async () => {
  const hash = tabs.some((tab) => tab.hash === location.hash) ? location.hash : "#map";
  for (const tab of tabs) tab.ariaCurrent = tab.hash === hash ? "page" : null;
  if (!title?.info) return;
  const { draft } = title;
  try {
    const content = await contentOf(hash.slice(1));
    fill(byId("part"), title.info && content); // the title may have broken meanwhile
    clearAlert();
  } catch (problem) {
    if (draft) return; // the check will say what is wrong
    fill(byId("part"));
    showProblem(problem);
  }
});

/** @param {Setup} chosen */
function changeSetup(chosen) {
  setup = chosen;
  history.replaceState(null, "", url("/titles/{title}", selection()) + location.hash);
  playtestLink.href = url("/playtest", selection());
  printLink.href = pagesOf("game");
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
  fill(byId("status"), title.file ? `Follows ${title.file}` : "Built in", title.draft ? ". Checking…" : redrawn);
  // The errors of an earlier save would be untrue of a draft.
  const unfolded = Boolean(byId("diagnostics").querySelector("details[open]"));
  fill(byId("diagnostics"), !(title.draft && title.broken) && titleDiagnostics(title, unfolded));
  playButton.disabled = !title.info || Boolean(title.draft);
  byId("tabs").hidden = !title.info;
  printLink.hidden = !title.info;
  playtestLink.hidden = title.broken || !title.info;
  if (!title.info) {
    // A file that never loaded may have taken the name of a built-in title, whose drawing must not stay.
    fill(byId("setup"));
    fill(byId("part"));
  } else if (changed) {
    fill(byId("setup"), setupControls(title.info, setup, changeSetup));
  } else if (before?.draft !== title.draft) {
    showTab();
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
watch("/events", { draft: true }, "titles", { onEvent: receive, onProblem: showProblem });
followScenarios(byId("scenarios"), () => (title?.file && title.info && !title.broken ? name : undefined));
