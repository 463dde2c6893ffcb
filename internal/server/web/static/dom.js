// Builds elements. Strings only ever become text nodes or attribute values.
import { must } from "./util.js";
import morphdom from "./vendor/morphdom.js";

/** @import { Attributes, Content } from "../types/dom.js" */

/** @param {string} id */
export const byId = (id) => must(document.getElementById(id), `#${id}`);

/**
 * Finds the first element that matches a selector, and throws unless it is of a class.
 * @template {Element} E
 * @param {string} selector
 * @param {new () => E} type
 * @param {ParentNode} within
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`${selector} is not an ${type.name}`);
  return element;
}

/**
 * The event's target or its nearest ancestor that matches a selector.
 * @param {Event} event
 * @param {string} selector
 */
export const closestTo = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/**
 * @param {Content} content
 * @returns {(Node | string)[]}
 */
function flatten(content) {
  if (Array.isArray(content)) return content.flatMap(flatten);
  if (typeof content === "number") return [String(content)];
  return content ? [content] : [];
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Content} content
 */
function populate(element, attributes, content) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value === true) element.setAttribute(name, "");
    else if (typeof value === "string" || typeof value === "number") element.setAttribute(name, String(value));
  }
  element.append(...flatten(content));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Content[]} content
 */
export const el = (tag, attributes = {}, ...content) => populate(document.createElement(tag), attributes, content);

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Content[]} content
 */
export const svgEl = (tag, attributes = {}, ...content) =>
  populate(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, content);

/**
 * Replaces what an element holds.
 * @param {Element} element
 * @param {Content[]} content
 */
export const fill = (element, ...content) => element.replaceChildren(...flatten(content));

/**
 * Replaces what an element holds, unless it would look the same. That keeps the focus, and a press that has begun.
 * @param {Element} element
 * @param {Content} content
 */
export function showIfChanged(element, content) {
  const nodes = [...el("div", {}, content).childNodes];
  const same = nodes.length === element.childNodes.length && nodes.every((node, i) => node.isEqualNode(element.childNodes.item(i)));
  if (!same) fill(element, nodes);
}

/**
 * Makes an element hold some content by changing only what differs, which keeps the focus and the scrolling, and spares the
 * browser most of its layout. An element that stays keeps its old listeners. So one that has any needs a data-key, and must do
 * the same for as long as it has that key.
 * @param {Element} element
 * @param {Content} content
 */
export function patch(element, content) {
  const wanted = document.createElementNS(element.namespaceURI, element.localName);
  wanted.append(...flatten(content));
  morphdom(element, wanted, {
    childrenOnly: true,
    getNodeKey: (node) => (node instanceof Element ? node.getAttribute("data-key") : undefined),
    onBeforeElUpdated: (before, after) => !before.isEqualNode(after),
  });
}

/**
 * Whether a key is meant for the page, and not for a box, a dialog or the browser.
 * @param {KeyboardEvent} event
 */
export const isShortcut = (event) =>
  !event.ctrlKey && !event.metaKey && !event.altKey && !closestTo(event, "input:not([type=checkbox], [type=range]), select, dialog");

/**
 * @param {Content} label
 * @param {(event: Event) => void} onclick
 * @param {Attributes} attributes
 */
export const button = (label, onclick, attributes = {}) => el("button", { type: "button", onclick, ...attributes }, label);

/**
 * @param {Content[]} cells the first is the row's heading
 * @param {Attributes} attributes
 */
export function row([first, ...rest], attributes = {}) {
  const cells = rest.map((cell) => el("td", {}, cell));
  return el("tr", attributes, el("th", { scope: "row" }, first), cells);
}

/**
 * @param {Content[] | null} headings
 * @param {(Content[] | HTMLTableRowElement)[]} rows
 */
export function table(headings, rows) {
  const head = headings?.map((heading) => el("th", { scope: "col" }, heading));
  const body = rows.map((cells) => (Array.isArray(cells) ? row(cells) : cells));
  return el("table", {}, head && el("thead", {}, el("tr", {}, head)), el("tbody", {}, body));
}

/** A dot in a company's colour. */
export const chip = (color = "#999") =>
  svgEl("svg", { class: "chip", viewBox: "0 0 12 12", "aria-hidden": "true" }, svgEl("circle", { cx: 6, cy: 6, r: 5.5, fill: color }));

/**
 * Opens a modal dialog, which is removed when it closes.
 * @param {string} heading
 * @param {Content[]} content
 */
export function dialog(heading, ...content) {
  const modal = el("dialog", { "aria-label": heading }, el("h2", {}, heading), content);
  modal.addEventListener("close", () => modal.remove());
  document.body.append(modal);
  modal.showModal();
  return modal;
}

/** A button that closes the dialog that it is in. */
export function closeButton(label = "Close") {
  const element = el("button", { type: "button" }, label);
  element.addEventListener("click", () => element.closest("dialog")?.close());
  return element;
}

/**
 * Redraws. If that removes the focused element, the focus goes to the new one with the same data-key, or else to the fallback.
 * @param {() => void} redraw
 * @param {HTMLElement} [fallback]
 */
export function keepingFocus(redraw, fallback) {
  const before = document.activeElement;
  redraw();
  if (!before || before.isConnected) return;
  const key = before.getAttribute("data-key");
  const same = [...document.querySelectorAll("[data-key]")].find((element) => element.getAttribute("data-key") === key);
  const next = same instanceof HTMLElement || same instanceof SVGElement ? same : fallback;
  next?.focus({ preventScroll: true });
}

/**
 * Goes to another page. It settles only if the user comes back, so that whatever waits for it is not done again meanwhile.
 * @param {string} address
 */
export function leaveFor(address) {
  location.href = address;
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

/**
 * Hands the browser a file to save.
 * @param {string} name
 * @param {Blob} contents
 */
export function saveFile(name, contents) {
  const href = URL.createObjectURL(contents);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
