// Pans and zooms a picture: by buttons, the wheel, the arrow keys, a drag or a pinch.
import { button, el } from "./dom.js";
import { must } from "./util.js";

const maxZoom = 6;
// Pixels to a unit of the picture, in which a hex is 200 wide. Below the first, a map cannot be read.
const leastScale = 0.15;
const easyScale = 0.3;
const margin = 220; // units
const narrowPane = 600; // pixels; on a phone, a zoomed map would stop the page from scrolling
const dragThreshold = 5; // pixels

/** @type {Record<string, [right: number, down: number]>} */
const arrowSteps = { ArrowLeft: [-60, 0], ArrowRight: [60, 0], ArrowUp: [0, -60], ArrowDown: [0, 60] };

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export class Camera {
  zoom = 1;

  /** The centre of the view, and the whole picture, in the picture's own units. */
  centre = { x: 0, y: 0 };
  bounds = new DOMRect(0, 0, 1, 1);

  /**
   * Where each finger, or the mouse, went down and is now.
   * @type {Map<number, { from: PointerEvent, now: PointerEvent }>}
   */
  pointers = new Map();

  /** Whether the last press became a drag or a pinch, whose release is not a click. */
  dragged = false;

  /** Whether the person has chosen a part of the picture to look at. The camera then stays there. */
  steered = false;

  /**
   * What it attends to otherwise.
   * @type {{ x: number, y: number }[]}
   */
  points = [];

  /** The pane's, in pixels. Reading it at each move would force a layout. */
  size = { width: 0, height: 0 };

  /**
   * @param {HTMLElement} pane
   * @param {[SVGSVGElement, ...SVGSVGElement[]]} layers
   */
  constructor(pane, layers) {
    this.pane = pane;
    this.layers = layers;
    const zoomIn = button("+", () => this.zoomBy(1.5), { "data-repeats": true, "aria-label": "Zoom in; the arrow keys then move the map" });
    const zoomOut = button("−", () => this.zoomBy(1 / 1.5), { "data-repeats": true, "aria-label": "Zoom out" });
    pane.append(el("div", { class: "zoom" }, zoomIn, zoomOut));
    new ResizeObserver(([entry]) => {
      this.size = entry?.contentRect ?? this.size;
      this.attend(this.points);
    }).observe(pane);
    pane.addEventListener("wheel", (event) => this.onWheel(event), { passive: false });
    pane.addEventListener("keydown", (event) => this.onKey(event));
    pane.addEventListener("pointerdown", (event) => this.onPress(event));
    addEventListener("pointermove", (event) => this.onMove(event));
    addEventListener("pointerup", ({ pointerId }) => this.pointers.delete(pointerId));
    addEventListener("pointercancel", ({ pointerId }) => this.pointers.delete(pointerId));
  }

  /** @param {DOMRectReadOnly} whole */
  frame({ x, y, width, height }) {
    this.bounds = new DOMRect(x, y, width, height);
    this.apply();
  }

  /**
   * Closes in on some points, if the whole picture is too small to read. With none, it shows the whole again.
   * @param {{ x: number, y: number }[]} points
   */
  attend(points) {
    this.points = points;
    if (this.steered) return;
    const { bounds, size } = this;
    const whole = Math.min(size.width / bounds.width, size.height / bounds.height);
    this.zoom = 1;
    if (points.length > 0 && whole > 0 && whole < leastScale && size.width >= narrowPane) {
      const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
      const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
      const fitting = Math.min(size.width / (right - left + 2 * margin), size.height / (bottom - top + 2 * margin));
      this.zoom = clamp(Math.min(fitting, easyScale) / whole, 1, maxZoom);
      this.centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
    }
    this.apply();
  }

  /** Keeps the view within the picture, and shows it. */
  apply() {
    const { bounds, centre, layers } = this;
    const width = bounds.width / this.zoom;
    const height = bounds.height / this.zoom;
    centre.x = clamp(centre.x, bounds.left + width / 2, bounds.right - width / 2);
    centre.y = clamp(centre.y, bounds.top + height / 2, bounds.bottom - height / 2);
    const box = `${centre.x - width / 2} ${centre.y - height / 2} ${width} ${height}`;
    for (const layer of layers) if (box !== layer.getAttribute("viewBox")) layer.setAttribute("viewBox", box);
    this.pane.classList.toggle("zoomed", this.zoom > 1);
  }

  get matrix() {
    return must(this.layers[0].getScreenCTM(), "the map's place on the screen");
  }

  /** @type {(x: number, y: number) => DOMPoint} */
  fromScreen = (x, y) => new DOMPoint(x, y).matrixTransform(this.matrix.inverse());

  /**
   * @param {number} factor
   * @param {{ x: number, y: number }} fixed the point of the picture that stays where it is on the screen
   */
  zoomBy(factor, { x, y } = this.centre) {
    const next = clamp(this.zoom * factor, 1, maxZoom);
    const ratio = this.zoom / next;
    this.zoom = next;
    this.steered = next > 1;
    this.centre = { x: x + (this.centre.x - x) * ratio, y: y + (this.centre.y - y) * ratio };
    this.apply();
  }

  /**
   * Moves the view by some pixels.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    const scale = this.matrix.a;
    this.steered = this.zoom > 1;
    this.centre.x += right / scale;
    this.centre.y += down / scale;
    this.apply();
  }

  /** @param {WheelEvent} event */
  onWheel(event) {
    event.preventDefault();
    this.zoomBy(Math.exp(-event.deltaY / 400), this.fromScreen(event.clientX, event.clientY));
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const step = arrowSteps[event.key];
    if (!step) return;
    event.preventDefault();
    this.pan(...step);
  }

  /** @param {PointerEvent} event */
  onPress(event) {
    if (event.isPrimary) this.pointers.clear();
    this.pointers.set(event.pointerId, { from: event, now: event });
    this.dragged = this.pointers.size > 1;
  }

  /** @param {PointerEvent} event */
  onMove(event) {
    const pointer = this.pointers.get(event.pointerId);
    if (!pointer || !event.buttons) return;
    /** @type {(a: PointerEvent, b: PointerEvent) => number} */
    const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const { from, now: before } = pointer;
    const other = [...this.pointers.values()].find((candidate) => candidate !== pointer)?.now;
    pointer.now = event;
    this.dragged ||= distance(from, event) > dragThreshold;
    if (!this.dragged) return;
    const { size } = this.pointers;
    this.pan((before.clientX - event.clientX) / size, (before.clientY - event.clientY) / size);
    if (!other || distance(before, other) === 0) return;
    const middle = this.fromScreen((event.clientX + other.clientX) / 2, (event.clientY + other.clientY) / 2);
    this.zoomBy(distance(event, other) / distance(before, other), middle);
  }
}
