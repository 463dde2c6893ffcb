// The map: zooming, panning, and marks on the hexes and stops that can be chosen.
import { button, byId, el, shape } from "./dom.js";

const pane = byId("board");
const marks = shape("g"), previews = shape("g", { class: "preview" });
let svg, whole, camera = { zoom: 1 }, dragged = false, onMiss;

function aim() {
  const width = whole.width / camera.zoom, height = whole.height / camera.zoom;
  const within = (centre, from, size, seen) => Math.max(from + seen / 2, Math.min(from + size - seen / 2, centre ?? from));
  camera.x = within(camera.x, whole.x, whole.width, width);
  camera.y = within(camera.y, whole.y, whole.height, height);
  svg.setAttribute("viewBox", `${camera.x - width / 2} ${camera.y - height / 2} ${width} ${height}`);
}

function zoom(factor, about = camera) {
  if (!svg) return;
  const next = Math.max(1, Math.min(6, camera.zoom * factor)), kept = camera.zoom / next;
  camera = { zoom: next, x: about.x + (camera.x - about.x) * kept, y: about.y + (camera.y - about.y) * kept };
  aim();
}

function pan(right, down) {
  const scale = svg.getScreenCTM().a;
  camera.x += right / scale;
  camera.y += down / scale;
  aim();
}

const hexOf = (id) => svg.querySelector(`[data-hex="${CSS.escape(id)}"]`);

export function showMap(next) {
  const { x, y, width, height } = next.viewBox.baseVal;
  whole = { x, y, width, height };
  next.setAttribute("role", "group");
  next.append(previews, marks);
  if (svg) svg.replaceWith(next);
  else pane.prepend(next);
  svg = next;
  aim();
}

function target({ hex, stop, label, chosen, choose }) {
  const group = hexOf(hex), key = stop == null ? hex : `${hex}/${stop}`;
  const attributes = {
    class: "target", role: "button", tabindex: 0, "aria-label": label, "aria-pressed": String(Boolean(chosen)), "data-target": key, "data-key": `target ${key}`,
    onclick: () => dragged || choose(),
    onkeydown: (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose();
    },
  };
  const transform = group.getAttribute("transform"), title = group.querySelector("title").cloneNode(true);
  if (stop == null) return shape("path", { ...attributes, transform: `${transform} scale(.94)`, d: group.querySelector("[data-outline]").getAttribute("d") }, title);
  const drawn = group.querySelector(`[data-stop="${stop}"]`), [cx, cy] = drawn.dataset.at.split(",");
  return shape("circle", { ...attributes, transform, cx, cy, r: Math.max(32, drawn.getBBox().width / 2 + 7) }, title);
}

// Marks some hexes and stops. A click on any other calls `missed` with its hex and stop.
export function mark(targets, missed) {
  onMiss = missed;
  marks.replaceChildren(...targets.toSorted((a, b) => (a.stop != null) - (b.stop != null)).map(target));
}

// Lays a picture of a tile over a hex, or with no arguments, takes it away.
export function preview(hex, tile) {
  previews.replaceChildren(...(hex ? [shape("g", { transform: hexOf(hex).getAttribute("transform") }, tile.querySelector("[data-tile]"))] : []));
}

// A sample of the line that a route is drawn with.
export function swatch(route) {
  const drawn = svg.querySelector(`[data-route="${route}"]`);
  return shape("svg", { class: "swatch", viewBox: "0 0 66 15", "aria-hidden": "true" }, drawn &&
    shape("path", { d: "M0 7.5H66", "stroke-width": 13, stroke: drawn.getAttribute("stroke"), "stroke-dasharray": drawn.getAttribute("stroke-dasharray") }));
}

pane.append(el("div", { class: "zoom" },
  button("+", () => zoom(1.5), { "aria-label": "Zoom in; the arrow keys then move the map" }),
  button("−", () => zoom(1 / 1.5), { "aria-label": "Zoom out" })));
pane.addEventListener("wheel", (event) => {
  event.preventDefault();
  if (svg) zoom(Math.exp(-event.deltaY / 400), new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse()));
}, { passive: false });
pane.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: [-60, 0], ArrowRight: [60, 0], ArrowUp: [0, -60], ArrowDown: [0, 60] }[event.key];
  if (!step || !svg) return;
  event.preventDefault();
  pan(...step);
});
pane.addEventListener("pointerdown", (down) => {
  let last = down;
  dragged = false;
  pane.onpointermove = (event) => {
    if (!event.buttons || !svg) return;
    dragged ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > 5;
    if (dragged) pan(last.clientX - event.clientX, last.clientY - event.clientY);
    last = event;
  };
});
pane.addEventListener("click", ({ target: clicked }) => {
  const hex = clicked.closest("[data-hex]")?.dataset.hex, stop = clicked.closest("[data-stop]")?.dataset.stop;
  if (hex && !dragged) onMiss?.(hex, stop && Number(stop));
});
