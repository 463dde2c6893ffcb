// The panel in which a game's creator corrects it. It takes the place of the moves, so that the map and the table stay in use.
import { showProblem } from "./alert.js";
import { get, isProblem, send } from "./api.js";
import { quoted } from "./ask.js";
import { clearLentPreview, lendMap, showPreview } from "./board.js";
import { change } from "./change.js";
import { correctionOf, kinds } from "./corrections.js";
import { byId, closestTo, el, fill, find, keepingFocus, patch } from "./dom.js";
import { shownRevision } from "./feed.js";
import { fieldRow } from "./fields.js";
import { tileOf } from "./pictures.js";
import { coalesced, must, oneAtATime } from "./util.js";
import { gameID } from "./view.js";

/**
 * @import { Correctable, Piece } from "../types/api.js"
 * @import { Field } from "./corrections.js"
 * @import { View } from "./view.js"
 */

const panel = byId("referee");
const reason = find("#reason", HTMLInputElement);
const makeButton = find("#make", HTMLButtonElement);
const previewDelayMs = 200;

/** @type {View | undefined} */
let latest;
/** @type {Correctable | undefined} */
let lists;
let kind = must(kinds[0], "a kind of correction");
/**
 * What has been filled in, by field.
 * @type {Map<string, string[]>}
 */
const draft = new Map();
/**
 * The pictures of tiles that have been asked for, by version of the title and design.
 * @type {Map<string, SVGSVGElement | undefined>}
 */
const faces = new Map();
/** The correction and the position that the outcome is, or will be, of. */
let previewed = "";

/** @param {string} name */
const values = (name) => draft.get(name) ?? [];

/** @param {string} name */
const chosen = (name) => values(name)[0] ?? "";

const view = () => must(latest, "the game");

const fields = () => (lists ? kind.fields({ view: view(), lists, chosen }).filter((field) => field !== false) : []);

/**
 * @param {string} name
 * @param {string} value
 */
function set(name, value) {
  fill(byId("refusal"));
  if (name === "kind") {
    kind = kinds.find((each) => each.kind === value) ?? kind;
    draft.clear();
    if (kind.kind === "price") byId("tab-Market").click();
  } else if (name === "remove") {
    draft.set("value", values("value").toSpliced(Number(value), 1));
  } else if (fields().some((field) => field.name === name && field.type === "list")) {
    draft.set(name, [...values(name), value]);
  } else {
    // Each variable and rule has blanks of its own.
    if (name === "what" && ["variable", "rule"].includes(kind.kind)) draft.clear();
    draft.set(name, value ? [value] : []);
  }
  draw();
}

/** @param {string} tile */
function face(tile) {
  const key = `${view().game.digest} ${tile}`;
  if (!faces.has(key)) {
    faces.set(key, undefined);
    tileOf(view(), tile).then((svg) => {
      faces.set(key, svg);
      draw();
    }, refuse);
  }
  return faces.get(key)?.cloneNode(true);
}

/** @param {unknown} problem */
const refuse = (problem) => showProblem(problem, byId("refusal"));

/**
 * The field that a click on the map or the market is for: the first empty one that takes it, or else the last.
 * @param {Field["place"][]} places
 */
function fieldFor(...places) {
  const open = fields().filter(({ place }) => place && places.includes(place));
  return open.find(({ name }) => !chosen(name)) ?? open.at(-1);
}

function markMap() {
  const field = fieldFor("hex", "stop");
  const { name = "", place, pieces = [] } = field ?? {};
  /** @param {Piece | undefined} piece */
  function pick(piece) {
    if (kind.kind === "lay" && piece?.id === chosen(name)) set("rotation", String((Number(chosen("rotation")) + 1) % 6));
    else if (piece) set(name, piece.id);
  }
  // Where any hex will do, only the chosen one has a ring.
  const few = pieces.length < view().components.hexes.length;
  const marked = pieces.filter(({ id, hex }) => (place === "stop" ? hex : few || id === chosen(name)));
  const targets = marked.map((piece) => {
    const { id, label, hex = id, stop } = piece;
    return { hex, stop, label, chosen: id === chosen(name), choose: () => pick(piece) };
  });
  lendMap([targets, (clicked) => pick(pieces.find(({ id, hex = id }) => hex === clicked))]);
}

async function previewTile() {
  const lay = () => (kind.kind === "lay" && !panel.hidden ? [chosen("to"), chosen("what"), chosen("rotation")] : []);
  const [hex, tile, rotation] = lay();
  const picture = hex && tile && (await tileOf(view(), tile, Number(rotation)).catch(refuse));
  if (String(lay()) !== String(hex === undefined ? [] : [hex, tile, rotation])) return;
  if (picture) showPreview(hex, picture, true);
  else clearLentPreview();
}

/** Says what the correction would do, after a pause in which it may change again. */
async function preview() {
  const correction = correctionOf(kind.kind, fields(), values);
  const key = correction ? JSON.stringify([correction, lists?.revision]) : "";
  makeButton.disabled = !correction;
  if (key === previewed) return;
  previewed = key;
  fill(byId("outcome"));
  await new Promise((resolve) => setTimeout(resolve, previewDelayMs));
  if (!correction || key !== previewed || panel.ariaBusy === "true") return;
  try {
    const { log } = await send("post", "/games/{game}/corrections/trial", { game: gameID }, { correction: { ...correction, reason: "…" } });
    const lines = log.map(({ text }) => text.replace(/: “…”$/, ""));
    if (key === previewed) fill(byId("outcome"), quoted(lines) || el("p", {}, "There is no preview while the rules keep secrets."));
  } catch (problem) {
    const refused = el("p", { class: "refused" });
    showProblem(problem, refused);
    if (key === previewed) fill(byId("outcome"), refused);
  }
}

function draw() {
  if (panel.hidden) return;
  // A choice goes when what it named does.
  for (const { name, pieces } of fields()) {
    if (pieces)
      draft.set(
        name,
        values(name).filter((value) => pieces.some(({ id }) => id === value)),
      );
  }
  const offered = kinds.filter((each) => each.kind !== "rule" || lists?.rules.length !== 0);
  const pieces = offered.map(({ kind: id, label }) => ({ id, label }));
  const rows = [
    fieldRow({ name: "kind", label: "Correction", type: "choice", pieces }, { values: () => [kind.kind], face }),
    fields().map((field) => fieldRow(field, { values, face })),
  ];
  keepingFocus(() => {
    patch(byId("fields"), rows);
    markMap();
  });
  previewTile();
  preview();
}

const refresh = coalesced(async () => {
  try {
    lists = await get("/games/{game}/corrections", { game: gameID });
    draw();
  } catch (problem) {
    refuse(problem);
  }
});

/** @param {boolean} open */
function setOpen(open) {
  panel.hidden = !open;
  byId("panel").hidden = open;
  byId("correct").ariaExpanded = String(open);
  if (!open) {
    lendMap();
    return;
  }
  draw();
  refresh();
}

const make = oneAtATime(async () => {
  const correction = correctionOf(kind.kind, fields(), values);
  if (!correction) return;
  const request = { revision: shownRevision(), correction: { ...correction, reason: reason.value } };
  panel.ariaBusy = "true";
  fill(byId("refusal"));
  try {
    await change(async () => {
      const answer = await send("post", "/games/{game}/corrections", { game: gameID }, request);
      draft.clear();
      draw();
      return answer;
    });
    // The reason stays, since one mistake often takes several corrections.
    if (!previewed) fill(byId("outcome"), el("p", {}, "Done. Make another, or go back to the moves."));
  } catch (problem) {
    refuse(problem);
    fill(byId("outcome"));
    // A refusal would be the same in a preview. After any other failure, the position may be a new one.
    if (!isProblem(problem, "refused")) previewed = "";
  } finally {
    panel.ariaBusy = "false";
    draw();
  }
});

/** @param {View} next its map is already shown */
export function showReferee(next) {
  const { corrections = false, you, over } = next.game;
  latest = next;
  byId("refereed").hidden = !corrections;
  byId("correct").hidden = !corrections || !you.creator || over;
  if (!panel.hidden) setOpen(!byId("correct").hidden);
}

byId("correct").onclick = () => {
  setOpen(Boolean(panel.hidden));
  if (!panel.hidden) byId("field-kind").focus();
};
byId("resume").onclick = () => {
  setOpen(false);
  byId("turn").focus();
};
panel.addEventListener("submit", (event) => {
  event.preventDefault();
  make();
});
byId("fields").addEventListener("input", ({ target }) => {
  if (target instanceof HTMLSelectElement) set(target.name, target.value);
  if (target instanceof HTMLInputElement) set(target.name, target.type === "checkbox" && !target.checked ? "" : target.value);
});
byId("fields").addEventListener("click", (event) => {
  const pressed = closestTo(event, "button");
  if (pressed instanceof HTMLButtonElement) set(pressed.name, pressed.value);
});
byId("market").addEventListener("click", (event) => {
  const cell = closestTo(event, "[data-cell]")?.getAttribute("data-cell");
  const field = !panel.hidden && fieldFor("cell");
  if (cell && field) set(field.name, cell.replaceAll(",", "/"));
});
