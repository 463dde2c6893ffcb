// The map: zooming, panning, and marks on the hexes and stops that can be chosen.
import { button, byId, closestTo, el, fill, find, svgEl } from "./dom.js";
import { must } from "./util.js";

/**
 * A hex, or a stop on it, that can be chosen.
 * @typedef {{ hex: string, stop?: number, label: string, chosen?: boolean, choose: () => void }} Target
 */

/** @typedef {(hex: string, stop?: number) => void} MissHandler */

const maxZoom = 6;
const dragThreshold = 5; // pixels

/** @type {Record<string, [right: number, down: number]>} */
const arrowSteps = { ArrowLeft: [-60, 0], ArrowRight: [60, 0], ArrowUp: [0, -60], ArrowDown: [0, 60] };

const pane = byId("board");
const marks = svgEl("g");
const previews = svgEl("g", { class: "preview" });

/** The centre of the view, in the map's units. */
const camera = { zoom: 1, x: 0, y: 0 };
/** The whole map, in its own units. */
let bounds = new DOMRect();
/** @type {SVGSVGElement | undefined} */
let svg;
/** @type {MissHandler | undefined} */
let onMiss;
/** Whether the last press became a drag, whose release is not a click. */
let dragged = false;

const shownMap = () => must(svg, "the map");

const screenMatrix = () => must(shownMap().getScreenCTM(), "the map's place on the screen");

/** @param {string} id */
const hexOf = (id) => find(`[data-hex="${CSS.escape(id)}"]`, SVGElement, shownMap());

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** Keeps the camera within the map, and shows what it sees. */
function applyCamera() {
  const width = bounds.width / camera.zoom;
  const height = bounds.height / camera.zoom;
  camera.x = clamp(camera.x, bounds.left + width / 2, bounds.right - width / 2);
  camera.y = clamp(camera.y, bounds.top + height / 2, bounds.bottom - height / 2);
  shownMap().setAttribute("viewBox", `${camera.x - width / 2} ${camera.y - height / 2} ${width} ${height}`);
}

/**
 * @param {number} factor
 * @param {{ x: number, y: number }} fixed the point of the map that stays where it is on the screen
 */
function zoom(factor, { x, y } = camera) {
  if (!svg) return;
  const next = clamp(camera.zoom * factor, 1, maxZoom);
  const ratio = camera.zoom / next;
  camera.zoom = next;
  camera.x = x + (camera.x - x) * ratio;
  camera.y = y + (camera.y - y) * ratio;
  applyCamera();
}

/**
 * Moves the camera by some pixels.
 * @param {number} right
 * @param {number} down
 */
function pan(right, down) {
  const scale = screenMatrix().a;
  camera.x += right / scale;
  camera.y += down / scale;
  applyCamera();
}

/**
 * Replaces the map, and keeps the camera, the marks and the preview.
 * @param {SVGSVGElement} next
 */
export function showMap(next) {
  if (next === svg) return;
  const { x, y, width, height } = next.viewBox.baseVal;
  bounds = new DOMRect(x, y, width, height);
  next.setAttribute("role", "group");
  next.append(previews, marks);
  if (svg) svg.replaceWith(next);
  else pane.prepend(next);
  svg = next;
  applyCamera();
}

/**
 * The outline of a target's hex, or a ring round its stop.
 * @param {Target} target
 */
function outlineOf({ hex, stop }) {
  const group = hexOf(hex);
  const transform = group.getAttribute("transform");
  const title = find("title", SVGElement, group).cloneNode(true);
  if (stop === undefined) {
    const d = find("[data-outline]", SVGElement, group).getAttribute("d");
    return svgEl("path", { transform: `${transform} scale(.94)`, d }, title);
  }
  const drawn = find(`[data-stop="${stop}"]`, SVGGraphicsElement, group);
  const [cx, cy] = must(drawn.dataset.at, "a stop's centre").split(",");
  return svgEl("circle", { transform, cx, cy, r: Math.max(32, drawn.getBBox().width / 2 + 7) }, title);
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
    if (!dragged) target.choose();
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
  onMiss = missed;
  const hexes = targets.filter((target) => target.stop === undefined);
  const stops = targets.filter((target) => target.stop !== undefined);
  fill(marks, hexes.map(markFor), stops.map(markFor)); // stops go on top, so that they can be clicked
}

/**
 * Lays a picture of a tile over a hex.
 * @param {string} hex
 * @param {SVGSVGElement} tile
 */
export function showPreview(hex, tile) {
  fill(previews, svgEl("g", { transform: hexOf(hex).getAttribute("transform") }, tile.querySelector("[data-tile]")));
}

export const clearPreview = () => fill(previews);

/**
 * A sample of the line that a route is drawn with.
 * @param {number} route its index in the run
 */
export function swatch(route) {
  const drawn = shownMap().querySelector(`[data-route="${route}"]`);
  const style = drawn && { stroke: drawn.getAttribute("stroke"), "stroke-dasharray": drawn.getAttribute("stroke-dasharray") };
  const line = style && svgEl("path", { d: "M0 7.5H66", "stroke-width": 13, ...style });
  return svgEl("svg", { class: "swatch", viewBox: "0 0 66 15", "aria-hidden": "true" }, line);
}

/** @param {WheelEvent} event */
function zoomAtPointer(event) {
  event.preventDefault();
  if (!svg) return;
  const pointer = new DOMPoint(event.clientX, event.clientY).matrixTransform(screenMatrix().inverse());
  zoom(Math.exp(-event.deltaY / 400), pointer);
}

const zoomIn = button("+", () => zoom(1.5), { "data-repeats": true, "aria-label": "Zoom in; the arrow keys then move the map" });
const zoomOut = button("−", () => zoom(1 / 1.5), { "data-repeats": true, "aria-label": "Zoom out" });
pane.append(el("div", { class: "zoom" }, zoomIn, zoomOut));
pane.addEventListener("wheel", zoomAtPointer, { passive: false });
pane.addEventListener("keydown", (event) => {
  const step = arrowSteps[event.key];
  if (!step || !svg) return;
  event.preventDefault();
  pan(...step);
});
pane.addEventListener("pointerdown", (down) => {
  let last = down;
  dragged = false;
  pane.onpointermove = (event) => {
    if (!event.buttons || !svg) return;
    dragged ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > dragThreshold;
    if (dragged) pan(last.clientX - event.clientX, last.clientY - event.clientY);
    last = event;
  };
});
pane.addEventListener("click", (event) => {
  const hex = closestTo(event, "[data-hex]")?.getAttribute("data-hex");
  const stop = closestTo(event, "[data-stop]")?.getAttribute("data-stop");
  if (hex && !dragged) onMiss?.(hex, stop ? Number(stop) : undefined);
});
