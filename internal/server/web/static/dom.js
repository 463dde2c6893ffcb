// Builds elements. Strings only ever become text nodes or attribute values.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

export const el = (tag, attributes = {}, ...children) => dress(document.createElement(tag), attributes, children);

export const shape = (tag, attributes = {}, ...children) =>
  dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const fill = (element, ...children) => element.replaceChildren(...present(children));

export const button = (label, onclick, attributes = {}) => el("button", { type: "button", onclick, ...attributes }, label);

// A row's first cell heads it.
export const row = ([first, ...rest], attributes = {}) =>
  el("tr", attributes, el("th", { scope: "row" }, first), rest.map((cell) => el("td", {}, cell)));

export const table = (headings, rows) =>
  el("table", {},
    headings && el("thead", {}, el("tr", {}, headings.map((heading) => el("th", { scope: "col" }, heading)))),
    el("tbody", {}, rows.map((cells) => (Array.isArray(cells) ? row(cells) : cells))));

export function chip(color) {
  const dot = el("span", { class: "chip" });
  dot.style.background = color ?? "#999";
  return dot;
}

export function dialog(heading, ...children) {
  const box = el("dialog", { "aria-label": heading, onclose: () => box.remove() }, el("h2", {}, heading), children);
  document.body.append(box);
  box.showModal();
  return box;
}

export const closer = (label = "Close") => button(label, (event) => event.target.closest("dialog").close());

// Redraws, and then gives the focus to the element with the same data-key, or to a fallback if it was lost.
export function keepingFocus(redraw, fallback) {
  const before = document.activeElement;
  redraw();
  if (before.isConnected) return;
  const same = [...document.querySelectorAll("[data-key]")].find((e) => e.dataset.key === before.dataset.key);
  (same ?? fallback)?.focus({ preventScroll: true });
}
