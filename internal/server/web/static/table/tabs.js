// The pane under the map, which has a tab for each part of the table. Only the open one is drawn.
import { showProblem } from "../alert.js";
import { button, byId, el, fill, isShortcut, keepingFocus, patch } from "../dom.js";
import { tileSheetOf } from "../pictures.js";
import { must } from "../util.js";
import { charterCards } from "./charters.js";
import { overview } from "./overview.js";
import { playerCards } from "./players.js";
import { privateCards } from "./privates.js";
import { sheet } from "./sheet.js";
import { tilesLeft } from "./tiles.js";
import { trainsAndPhases } from "./trains.js";

/**
 * @import { Content } from "../../types/dom.js"
 * @import { View } from "../view.js"
 */

/**
 * The market has a pane of its own, which a wide screen shows beside any tab.
 * @type {Record<string, (view: View, redraw: () => void) => Content | Promise<Content>>}
 */
const tabs = {
  Sheet: sheet,
  Charters: charterCards,
  Players: playerCards,
  Privates: privateCards,
  Market: () => null,
  Trains: trainsAndPhases,
  Tiles: async (view) => tilesLeft(view, await tileSheetOf(view)),
  Game: overview,
};
const names = Object.keys(tabs);

/** @type {Record<string, number>} */
const arrowSteps = { ArrowLeft: -1, ArrowRight: 1 };

const pane = byId("table");
const panel = byId("part");

/** @type {View | undefined} */
let shown;
/** @type {string | undefined} */
let chosen;

/**
 * Until the player chooses, the privates are open while some are unsold and no company has started. After that it is the sheet.
 * @param {View} view
 */
function openTab({ position }) {
  const early = position.privates.some(({ holder }) => holder.role === "bank") && !position.charters.some((c) => c.cell && c.president);
  return chosen ?? (early ? "Privates" : "Sheet");
}

/** @param {string} name */
function choose(name) {
  chosen = name;
  redraw();
}

/** @param {string} name */
function goTo(name) {
  choose(name);
  document.getElementById(`tab-${name}`)?.focus();
}

/** @param {string} open */
function tabButtons(open) {
  return names.map((name, i) =>
    button(name, () => choose(name), {
      id: `tab-${name}`,
      role: "tab",
      "aria-selected": String(name === open),
      "aria-controls": name === "Market" ? "market" : "part",
      "aria-keyshortcuts": i + 1,
      tabindex: name === open ? 0 : -1,
      "data-key": `tab ${name}`,
      "data-repeats": true,
    }),
  );
}

/** Scrolls the open tab, and not the page, to the company or player in turn. */
function revealCurrent() {
  const box = panel.querySelector("[aria-current]")?.getBoundingClientRect();
  const frame = panel.getBoundingClientRect();
  if (box && (box.top < frame.top + 24 || box.bottom > frame.bottom)) panel.scrollTop += box.top - frame.top - 30;
}

/**
 * @param {string} open
 * @param {Content} content
 */
function draw(open, content) {
  const turn = `${open} ${shown?.state.acting}`;
  if (pane.dataset.tab !== open) {
    fill(panel);
    panel.scrollTo(0, 0);
  }
  pane.dataset.tab = open;
  panel.setAttribute("aria-labelledby", `tab-${open}`);
  keepingFocus(() => patch(panel, content), panel);
  if (panel.dataset.turn !== turn && ["Sheet", "Charters"].includes(open)) requestAnimationFrame(revealCurrent);
  panel.dataset.turn = turn;
}

function redraw() {
  const view = shown;
  if (!view) return;
  const open = openTab(view);
  patch(byId("tabs"), tabButtons(open));
  const content = must(tabs[open], `the tab ${open}`)(view, redraw);
  if (content instanceof Promise) content.then((ready) => view === shown && open === openTab(view) && draw(open, ready), showProblem);
  else draw(open, content);
}

/** @param {View} view */
export function showTabs(view) {
  shown = view;
  redraw();
}

function toggleSize() {
  fill(enlarge, document.body.classList.toggle("enlarged") ? "Show the map" : "Enlarge");
}

const enlarge = button("Enlarge", toggleSize, { id: "enlarge", class: "quiet" });
pane.prepend(el("div", { class: "bar" }, el("div", { id: "tabs", role: "tablist", "aria-label": "Parts of the table" }), enlarge));

byId("tabs").addEventListener("keydown", (event) => {
  const step = arrowSteps[event.key];
  const next = shown && step && names.at((names.indexOf(openTab(shown)) + step) % names.length);
  if (!next) return;
  event.preventDefault();
  goTo(next);
});

addEventListener("keydown", (event) => {
  const name = names[Number(event.key) - 1];
  if (name && isShortcut(event)) goTo(name);
});
