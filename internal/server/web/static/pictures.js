// A game's pictures. Each is fetched again only when what it draws has changed.
import { picture } from "./api.js";
import { must } from "./util.js";
import { gameID } from "./view.js";

/**
 * @import { Fields, Route } from "../types/api.js"
 * @import { View } from "./view.js"
 */

/**
 * The last picture in each slot, and what it draws.
 * @type {Map<string, { key: string, svg: Promise<SVGSVGElement> }>}
 */
const cache = new Map();

/** More checksums than this would make too long an address for some proxies. */
const mostHeld = 400;

/**
 * The hexes of the last map, by checksum.
 * @type {Map<string | null, Element>}
 */
let heldHexes = new Map();

/**
 * @param {string} path
 * @param {Fields} fields
 */
const fetchPicture = (path, fields = {}) => picture(`/workbench/games/{game}/${path}`, { game: gameID, ...fields });

/**
 * Fetches only the hexes that the last map lacks, since parsing them all would be the slowest part of a move.
 * @param {Fields} fields
 */
async function fetchMap(fields) {
  const held = heldHexes;
  const map = await fetchPicture("pictures/map", { ...fields, held: [...held.keys()].slice(0, mostHeld).join(".") || "none" });
  /** @param {Element} hex */
  const sumOf = (hex) => hex.getAttribute("data-sum");
  for (const stub of map.querySelectorAll("[data-sum]:empty")) stub.replaceWith(must(held.get(sumOf(stub)), "a hex").cloneNode(true));
  heldHexes = new Map([...map.querySelectorAll("[data-sum]")].map((hex) => [sumOf(hex), hex]));
  return map;
}

/**
 * @param {string} slot
 * @param {unknown[]} drawn all that the picture depends on
 * @param {() => Promise<SVGSVGElement>} load
 */
function cached(slot, drawn, load) {
  const key = JSON.stringify(drawn);
  const kept = cache.get(slot);
  if (kept?.key === key) return kept.svg;
  const svg = load();
  cache.set(slot, { key, svg });
  svg.catch(() => cache.delete(slot));
  return svg;
}

/**
 * @param {View} view
 * @param {Route[]} routes to draw on it
 */
export function mapOf({ game, position, at }, routes = []) {
  const { laid, tokens, reservations, charters, privates } = position;
  const lines = routes.length > 0 ? JSON.stringify(routes.map(({ connections, nodes }) => ({ connections, nodes }))) : undefined;
  // A hex is tagged for a company or a private until that closes.
  const open = [...charters, ...privates].map(({ id }) => id).sort();
  return cached("map", [game.digest, laid, tokens, reservations, position.added_slots, open, lines], () => fetchMap({ at, routes: lines }));
}

/** @param {View} view */
export function marketOf({ game, position, at }) {
  const markers = position.charters.filter(({ cell }) => cell).toSorted((a, b) => a.arrival - b.arrival);
  return cached("market", [game.digest, markers.map(({ id, cell }) => [id, cell])], () => fetchPicture("pictures/market", { at }));
}

/**
 * A picture of every tile. Its counts are not kept up to date.
 * @param {View} view
 */
export const tileSheetOf = ({ game }) => cached("tiles", [game.digest], () => fetchPicture("pictures/tiles"));

/**
 * A copy of a tile's picture.
 * @param {View} view
 * @param {string} name the tile's design
 */
export async function tileOf({ game }, name, rotation = 0) {
  return document.importNode(await cached(`tile ${name} ${rotation}`, [game.digest], () => fetchPicture("tile", { name, rotation })), true);
}
