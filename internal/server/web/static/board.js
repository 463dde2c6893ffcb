// The map, with its markers, and marks on the hexes and stops that can be chosen.
import { Camera } from "./camera.js";
import { byId, closestTo, fill, find, patch, svgEl } from "./dom.js";
import { grouped, must } from "./util.js";

/**
 * A hex, or a stop on it, that can be chosen.
 * @typedef {{ hex: string, stop?: number, label: string, chosen?: boolean, choose: () => void }} Target
 */

/** @typedef {(hex: string, stop?: number) => void} MissHandler */

/** @typedef {{ hex: string, words: string, urgent?: boolean }} Marker */

const pane = byId("board");
const drawing = svgEl("g");
const previews = svgEl("g", { class: "preview" });
const lentPreview = svgEl("g", { class: "preview" });
const markers = svgEl("g", { class: "markers" });
const veil = svgEl("path", { class: "veil" });
const marks = svgEl("g");
// The marks change with every move, so they have a layer of their own, and the map is painted again only when it changes.
const ground = svgEl("svg", { role: "img", "text-anchor": "middle" }, drawing);
const overlay = svgEl("svg", { class: "overlay", role: "group", "aria-label": "Places to choose" }, veil, previews, markers, marks);
previews.after(lentPreview);
overlay.setAttribute("text-anchor", "middle");
pane.append(ground, overlay);
const camera = new Camera(pane, [ground, overlay]);

/** @type {SVGSVGElement | undefined} */
let shownMap;
/** @type {MissHandler | undefined} */
let onMiss;
/**
 * The marks of the turn, which come back after the map has been lent.
 * @type {[Target[], MissHandler | undefined]}
 */
let turnMarks = [[], undefined];
let lent = false;

/** @param {string} id */
const hexOf = (id) => find(`[data-hex="${CSS.escape(id)}"]`, SVGGElement, drawing);

/** @param {string} hex */
function centreOf(hex) {
  const { e: x, f: y } = hexOf(hex).transform.baseVal.getItem(0).matrix;
  return { x, y };
}

/**
 * Changes the hexes that differ from those of a new picture. The camera, the marks and the preview stay.
 * @param {SVGSVGElement} next
 */
export function showMap(next) {
  if (next === shownMap) return;
  shownMap = next;
  ground.ariaLabel = next.ariaLabel;
  // Two maps of one game have the same parts in the same order. Comparing those spares patch's walk through every element.
  const parts = [...next.children];
  const before = [...drawing.children];
  for (const [i, part] of parts.entries()) {
    const old = before[i];
    if (!old) drawing.append(part.cloneNode(true));
    else if (!old.isEqualNode(part)) old.replaceWith(part.cloneNode(true));
  }
  for (const old of before.slice(parts.length)) old.remove();
  camera.frame(next.viewBox.baseVal);
}

/**
 * A label at the foot of a hex. Long words are squeezed to fit.
 * @param {Marker} marker
 * @param {number} line how many are below it
 */
function markerLabel({ words, urgent }, line) {
  const width = Math.min(156, words.length * 11);
  const y = 46 - 28 * line;
  return [
    svgEl("rect", { x: -width / 2 - 6, y, width: width + 12, height: 26, rx: 13, class: urgent && "urgent" }),
    svgEl("text", { y: y + 20, textLength: width, lengthAdjust: "spacingAndGlyphs" }, words),
  ];
}

/** @param {Marker[]} all */
export function showMarkers(all) {
  const groups = [...grouped(all, ({ hex }) => hex)].map(([hex, here]) =>
    svgEl("g", { transform: hexOf(hex).getAttribute("transform"), "data-marker": hex }, here.map(markerLabel)),
  );
  patch(markers, groups);
}

/** @param {string} hex */
const outlinePath = (hex) => find("[data-outline]", SVGElement, hexOf(hex)).getAttribute("d") ?? "";

/**
 * A ring within a target's hex, or round its stop. It is round and solid, and borders are straight.
 * @param {Target} target
 */
function outlineOf({ hex, stop }) {
  const group = hexOf(hex);
  const transform = group.getAttribute("transform");
  const title = find("title", SVGElement, group).cloneNode(true);
  if (stop === undefined) {
    return svgEl("g", { transform }, title, svgEl("path", { d: outlinePath(hex) }), svgEl("circle", { class: "hex", r: 76 }));
  }
  const drawn = find(`[data-stop="${stop}"]`, SVGGraphicsElement, group);
  const [cx, cy] = must(drawn.dataset.at, "a stop's centre").split(",");
  return svgEl("g", { transform }, title, svgEl("circle", { cx, cy, r: Math.max(32, drawn.getBBox().width / 2 + 7) }));
}

/**
 * Fades the whole map, but for some hexes.
 * @param {string[]} hexes without any, nothing is faded
 */
function fadeAllBut(hexes) {
  const { left, top, right, bottom } = camera.bounds;
  const holes = [...new Set(hexes)].map((hex) => {
    const centre = centreOf(hex);
    return outlinePath(hex).replace(/(-?[\d.]+),(-?[\d.]+)/g, (_, x, y) => `${Number(x) + centre.x},${Number(y) + centre.y}`);
  });
  const d = holes.length > 0 ? `M${left},${top}H${right}V${bottom}H${left}Z${holes.join("")}` : "";
  if (d !== veil.getAttribute("d")) veil.setAttribute("d", d);
}

/** @param {Target} target */
function markFor(target) {
  const key = target.stop === undefined ? target.hex : `${target.hex}/${target.stop}`;
  /** @type {SVGElement} */
  const outline = outlineOf(target);
  outline.classList.add("target");
  outline.setAttribute("role", "button");
  outline.setAttribute("aria-label", target.label);
  outline.setAttribute("aria-pressed", String(Boolean(target.chosen)));
  outline.tabIndex = 0;
  outline.dataset.target = key;
  outline.dataset.key = `target ${key}`;
  outline.addEventListener("click", () => {
    if (!camera.dragged) target.choose();
  });
  outline.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    target.choose();
  });
  return outline;
}

/**
 * Marks some hexes and stops, in place of those marked before.
 * @param {Target[]} targets
 * @param {MissHandler} [missed] is called for a click on a hex or stop that is not marked
 */
export function mark(targets, missed) {
  turnMarks = [targets, missed];
  if (!lent) drawMarks(targets, missed);
}

/**
 * Brings some hexes close, if the map is too large to read whole.
 * @param {string[]} hexes
 */
export const attendTo = (hexes) => camera.attend(hexes.map(centreOf));

/**
 * Gives the map to another use than the turn's, or without any marks, gives it back.
 * @param {[Target[], MissHandler]} [borrowed]
 */
export function lendMap(borrowed) {
  lent = Boolean(borrowed);
  previews.setAttribute("display", lent ? "none" : "inline");
  if (!lent) clearLentPreview();
  drawMarks(...(borrowed ?? turnMarks));
}

/**
 * @param {Target[]} targets
 * @param {MissHandler} [missed]
 */
function drawMarks(targets, missed) {
  onMiss = missed;
  const hexes = targets.filter((target) => target.stop === undefined);
  const stops = targets.filter((target) => target.stop !== undefined);
  fill(marks, hexes.map(markFor), stops.map(markFor)); // stops go on top, so that they can be clicked
  fadeAllBut(hexes.length > 0 ? targets.map(({ hex }) => hex) : []);
}

/**
 * Lays a picture of a tile over a hex.
 * @param {string} hex
 * @param {SVGSVGElement} tile
 * @param {boolean} borrowed whether it is for whoever the map is lent to
 */
export function showPreview(hex, tile, borrowed = false) {
  fill(
    borrowed ? lentPreview : previews,
    svgEl("g", { transform: hexOf(hex).getAttribute("transform") }, tile.querySelector("[data-tile]")),
  );
}

export const clearPreview = () => fill(previews);

export const clearLentPreview = () => fill(lentPreview);

/**
 * A sample of the line that a route is drawn with.
 * @param {number} route its index in the run
 */
export function swatch(route) {
  const drawn = drawing.querySelector(`[data-route="${route}"]`);
  const style = drawn && { stroke: drawn.getAttribute("stroke"), "stroke-dasharray": drawn.getAttribute("stroke-dasharray") };
  const line = style && svgEl("path", { d: "M0 7.5H66", "stroke-width": 13, ...style });
  return svgEl("svg", { class: "swatch", viewBox: "0 0 66 15", "aria-hidden": "true" }, line);
}

pane.addEventListener("click", (event) => {
  const hex = closestTo(event, "[data-hex]")?.getAttribute("data-hex");
  const stop = closestTo(event, "[data-stop]")?.getAttribute("data-stop");
  if (hex && !camera.dragged) onMiss?.(hex, stop ? Number(stop) : undefined);
});
