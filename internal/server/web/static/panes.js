// What a game and its replay both show: the round, the players, the table, the market and the log.
import { url } from "./api.js";
import { showMarkers } from "./board.js";
import { byId, el, find, patch } from "./dom.js";
import { showLog } from "./log.js";
import { badge, labelOf } from "./table/displays.js";
import { playerTable } from "./table/players.js";
import { showTabs } from "./table/tabs.js";
import { nextTrains } from "./table/trains.js";
import { capital, spread } from "./words.js";

/** @import { View } from "./view.js" */

/** @type {SVGSVGElement | undefined} */
let shownMarket;

/** @param {View} view */
function showHeader(view) {
  const { game, state } = view;
  const trains = nextTrains(view);
  const ending = game.over ? undefined : view.displaysAt("ending").find(({ urgent }) => urgent);
  const urgent = view.displaysAt("table").filter((display) => display.urgent && display.of.length === 0);
  const heading = view.log.findLast(({ kind }) => kind === "heading");
  const link = find("#name", HTMLAnchorElement);
  patch(link, game.title);
  link.href = `${url("/titles/{title}", { title: game.title, players: game.seats.length, options: game.options.join(",") })}#trains`;
  patch(byId("facts"), [
    el("strong", {}, state.round ? capital(heading?.text ?? state.round) : "Finished"),
    el("span", {}, `Phase ${state.phase}`),
    state.bank !== undefined && el("span", {}, `Bank ${view.money(state.bank)}`),
    trains.length > 0 && el("span", {}, "Next ", spread(trains, ", ")),
    ending && el("span", { class: "display urgent", title: `${labelOf(ending)} ${ending.value}` }, "The end is triggered"),
    urgent.map((display) => badge(display)),
  ]);
}

/** @param {SVGSVGElement} market */
function showMarket(market) {
  if (market === shownMarket) return;
  shownMarket = market;
  patch(byId("market"), market.cloneNode(true));
}

/**
 * The displays of hexes, as words for the map.
 * @param {View} view
 */
function markers(view) {
  return view.displaysAt("table").flatMap((display) => {
    const hex = display.of.find(({ kind }) => kind === "hex");
    return hex ? { hex: hex.id, words: `${labelOf(display, hex)} ${display.value}`.trim(), urgent: display.urgent } : [];
  });
}

/**
 * @param {View} view its map is already shown
 * @param {SVGSVGElement} market
 */
export function showPanes(view, market) {
  showHeader(view);
  patch(byId("players"), playerTable(view));
  showMarkers(markers(view));
  showMarket(market);
  showTabs(view);
  showLog(view);
}
