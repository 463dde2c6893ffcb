// The tiles that are left, with their upgrades.
import { el, svgEl } from "../dom.js";
import { grouped } from "../util.js";
import { badges } from "./displays.js";
import { colorTag } from "./trains.js";

/**
 * @import { Design } from "../../types/api.js"
 * @import { View } from "../view.js"
 */

/**
 * @param {View} view
 * @param {Design} design
 * @param {Element | undefined} drawn its picture on the tile sheet
 * @param {string | null | undefined} upgrades as the tile sheet lists them
 */
function tileCard(view, { name, count }, drawn, upgrades) {
  const left = view.position.supply.find(({ tile }) => tile === name)?.left ?? count;
  const face = drawn && document.importNode(drawn, true);
  face?.removeAttribute("transform");
  return el(
    "li",
    { class: left === 0 && "gone", "data-design": name },
    svgEl("svg", { viewBox: "-102 -102 204 204", "text-anchor": "middle", "aria-hidden": "true" }, face),
    el("b", {}, `#${name}`),
    el("span", {}, left < 0 ? "unlimited" : `${left} of ${count} left`),
    upgrades && el("small", {}, `to ${upgrades}`),
    badges(view, "tile", name),
  );
}

/**
 * @param {View} view
 * @param {SVGSVGElement} tileSheet
 */
export function tilesLeft(view, tileSheet) {
  const { tiles, phases } = view.components;
  const pictures = new Map([...tileSheet.querySelectorAll("[data-tile]")].map((tile) => [tile.getAttribute("data-tile"), tile]));
  const lists = [...tileSheet.querySelectorAll("[data-upgrades]")];
  const upgrades = new Map(lists.map((list) => [list.getAttribute("data-upgrades-of"), list.getAttribute("data-upgrades")]));
  const order = [...pictures.keys()];
  const designs = tiles.toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  const now = phases.findIndex(({ name }) => name === view.state.phase);
  const sections = [...grouped(designs, ({ color }) => color)].map(([color, group]) => {
    const from = phases.findIndex(({ colors }) => colors.includes(color));
    const cards = group.map((design) => tileCard(view, design, pictures.get(design.name), upgrades.get(design.name)));
    return [
      el("h3", {}, colorTag(color), from > now && el("small", {}, ` from phase ${phases[from]?.name}`)),
      el("ul", { class: "tiles" }, cards),
    ];
  });
  return [sections, el("p", { class: "muted" }, "Some upgrades are allowed only on certain hexes.")];
}
