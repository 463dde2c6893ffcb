// How the game ends, what lies on the table by itself, and the designer's switch.
import { el, table } from "../dom.js";
import { sourcePosition, spaced } from "../words.js";
import { displayList, facts } from "./displays.js";

/**
 * @import { Thing } from "../../types/api.js"
 * @import { View } from "../view.js"
 */

const designerKey = "trestle.designer";

const isDesigner = () => document.body.classList.contains("designer");

document.body.classList.toggle("designer", localStorage.getItem(designerKey) !== null);

/**
 * Whether a thing has a card or a row, on which its displays are shown.
 * @param {View} view
 * @param {Thing} thing
 */
function hasCard(view, { kind, id }) {
  if (kind === "company") return view.charter(id) !== undefined;
  if (kind === "private") return view.position.privates.some((owned) => owned.id === id);
  if (kind === "train") return view.trainCard(id)?.holder.role === "company";
  return ["player", "traintype", "phase"].includes(kind);
}

/** @param {View} view */
function variables({ position, game, at }) {
  const rows = position.notes.map(({ name, says, of, value, pos }) => [
    el("code", { title: says }, name),
    of.join(", "),
    value,
    pos && el("code", {}, sourcePosition(pos)),
  ]);
  return [
    facts([
      ["Step", position.step && el("code", {}, position.step)],
      ["Action", at],
      ["Version", el("code", {}, game.digest.slice(0, 20))],
    ]),
    rows.length > 0 && table(["Variable", "Of", "Value", "Declared at"], rows),
  ];
}

/**
 * @param {View} view
 * @param {() => void} redraw
 */
export function overview(view, redraw) {
  const { components, state, game } = view;
  const loose = view.displaysAt("table").filter(({ of }) => !of.some((thing) => hasCard(view, thing)));
  const endings = displayList(view.displaysAt("ending"));
  function onchange() {
    if (document.body.classList.toggle("designer")) localStorage.setItem(designerKey, "on");
    else localStorage.removeItem(designerKey);
    redraw();
  }
  const box = el("input", { type: "checkbox", checked: isDesigner(), onchange, "data-key": "designer" });
  return [
    endings && [el("h3", {}, "How the game ends"), endings],
    el("h3", {}, "On the table"),
    facts([
      ["Bank", state.bank === undefined ? "No limit" : view.money(state.bank)],
      ["Certificate limit at the start", components.certificate_limit],
      ["Options", game.options.map(spaced).join(", ")],
    ]),
    displayList(loose),
    el("p", {}, el("label", {}, box, " Designer's view: variables, rule names and file positions")),
    isDesigner() && variables(view),
  ];
}
