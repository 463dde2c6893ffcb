// The dialogs for a game's seats and links, and for what its creator can do to it.
import { hasAdminToken } from "./admin.js";
import { showProblem } from "./alert.js";
import { get, send } from "./api.js";
import { ask } from "./ask.js";
import { notifyBox } from "./attention.js";
import { askToGiveToBot, takeBack } from "./autoplay.js";
import { change } from "./change.js";
import { button, closeButton, dialog, el, fill, keepingFocus, leaveFor, saveFile } from "./dom.js";
import { caughtUp, reconnect } from "./feed.js";
import { linkBox } from "./links.js";
import { askToTakeSeat, setMine } from "./standin.js";
import { editTokens, eraseTokens, heldTokens, seatRole, tokensOf } from "./tokens.js";
import { upgradeOffer } from "./upgrade.js";
import { oneAtATime } from "./util.js";
import { gameID } from "./view.js";

/**
 * @import { Game, LinkRequest, Seat } from "../types/api.js"
 * @import { Content } from "../types/dom.js"
 * @import { Role } from "./tokens.js"
 * @import { View } from "./view.js"
 */

/** @type {SeatsDialog | undefined} */
let opened;

/** @type {(name: string, controls: Content, link: Content) => Content} */
const entry = (name, controls, link) =>
  el("li", {}, el("strong", {}, name), el("span", { class: "row" }, controls), el("span", { class: "link" }, link));

/**
 * Stops playing with one of this browser's links.
 * @param {Role} role
 */
async function dropLink(role) {
  if (!tokensOf(gameID).held[role]) return;
  editTokens(gameID, ({ held }) => delete held[role]);
  reconnect();
  await caughtUp();
}

/** @param {LinkRequest} request */
async function replaceLink(request) {
  const role = request.of === "seat" ? seatRole(request.seat ?? "") : request.of;
  const link = await send("post", "/games/{game}/links", { game: gameID }, request);
  const wasHeld = role === "creator" || role in tokensOf(gameID).held;
  editTokens(gameID, ({ held, issued }) => {
    if (wasHeld) held[role] = link.token;
    if (role !== "creator" && link.game.you.creator) issued[role] = link.token;
  });
  if (wasHeld) reconnect();
  return link;
}

function askToDelete() {
  async function run() {
    await send("delete", "/games/{game}", { game: gameID });
    eraseTokens(gameID);
    await leaveFor("/");
  }
  const warning = el("p", {}, "It goes for everyone, with its log and its links, and cannot be brought back. You can export it first.");
  ask("Delete this game?", warning, { label: "Delete it for good", style: "danger", run });
}

async function exportRecord() {
  const record = await get("/games/{game}/record", { game: gameID });
  saveFile(`${gameID}.json`, new Blob([JSON.stringify(record), "\n"], { type: "application/json" }));
}

class SeatsDialog {
  alert = el("p", { role: "alert" });
  body = el("div");
  /** Whether the server has private games. */
  guarded = false;

  /** Does what a control asks, and then redraws, which also puts back a box whose change failed. */
  perform = oneAtATime(async (/** @type {() => Promise<void>} */ work) => {
    fill(this.alert);
    await work().catch((problem) => showProblem(problem, this.alert));
    this.draw();
  });

  /** @param {View} view */
  constructor(view) {
    this.view = view;
    const { game } = view;
    const footer = [
      game.you.creator && button("Delete the game…", askToDelete, { id: "delete", class: "quiet" }),
      button("Export the record", () => this.perform(exportRecord), { id: "export" }),
      closeButton(),
    ];
    const notify = game.you.seats.length > 0 && el("p", {}, notifyBox());
    const upgrade = game.you.creator && upgradeOffer(game, this.alert);
    this.modal = dialog("Seats and links", this.body, notify, upgrade, this.alert, el("p", { class: "row" }, footer));
    this.modal.classList.add("roomy");
    this.draw();
    if (!game.you.creator) return;
    hasAdminToken().then(
      (guarded) => {
        this.guarded = guarded;
        this.draw();
      },
      (problem) => showProblem(problem, this.alert),
    );
  }

  /**
   * @param {Role} role
   * @param {string} whom
   * @param {LinkRequest} request
   */
  link(role, whom, request) {
    const box = linkBox(role, whom);
    if (!this.view.game.you.creator && !this.view.isMine(request.seat)) return box;
    const run = () => change(() => replaceLink(request)).then(() => this.draw());
    const warning = "The old link stops working, for everyone who has it. The log will show that it was replaced.";
    const replace = () => ask(`Replace the link for ${whom}?`, el("p", {}, warning), { label: "Replace it", style: "primary", run });
    const attributes = { "aria-label": `Replace the link for ${whom}`, "data-key": `replace ${role}` };
    return [box ?? el("small", {}, "This browser does not have the link."), button("Replace…", replace, attributes)];
  }

  /** @param {Seat} seat */
  mineBox({ id }) {
    const { view } = this;
    const mine = view.isMine(id) && !view.game.you.undeclared;
    /** @param {Event} event */
    const toggle = (event) => {
      event.preventDefault(); // the box changes when the game does
      if (!mine && view.secrets) askToTakeSeat(view, id);
      else this.perform(() => change(() => setMine(id, !mine)).then(() => (mine ? dropLink(seatRole(id)) : undefined)));
    };
    const box = el("input", { type: "checkbox", name: `mine${id}`, checked: mine, onclick: toggle, "data-key": `mine ${id}` });
    return el("label", {}, box, " mine");
  }

  /** @param {Seat} seat */
  seatEntry(seat) {
    const { id, name, bot } = seat;
    const { you, over } = this.view.game;
    const role = seatRole(id);
    const mine = this.view.isMine(id);
    const attributes = { name: `bot${id}`, "data-key": `bot ${id}` };
    const botButton = bot
      ? button("Take from the bot", () => this.perform(() => change(() => takeBack(seat))), attributes)
      : button("Give to the bot…", () => askToGiveToBot(seat), attributes);
    const forget = mine && heldTokens(gameID).length > 1 && button("Forget this link", () => this.perform(() => dropLink(role)));
    const controls = [
      you.creator ? this.mineBox(seat) : el("small", {}, mine ? "you" : bot && "the bot"),
      (you.creator || mine) && !over && botButton,
      !you.creator && forget,
    ];
    return entry(name, controls, this.link(role, name, { of: "seat", seat: id }));
  }

  access() {
    const open = !this.view.game.private;
    if (!this.guarded) return el("p", {}, open ? "Anyone who can reach this server can watch." : "Only those with a link can watch.");
    const toggle = () => this.perform(() => change(() => send("patch", "/games/{game}", { game: gameID }, { public: !open })));
    const box = el("input", { type: "checkbox", name: "public", checked: open, onchange: toggle, "data-key": "public" });
    return el("p", {}, el("label", {}, box, " Public: anyone who can reach this server can watch"));
  }

  draw() {
    const { seats, you } = this.view.game;
    const watchers = this.link("watcher", "watchers", { of: "watcher" });
    const entries = [
      seats.map((seat) => this.seatEntry(seat)),
      watchers && entry("Watchers", el("small", {}, "can only read"), watchers),
      you.creator && entry("You", el("small", {}, "runs the table: keep it private"), this.link("creator", "you", { of: "creator" })),
    ];
    const intro = el("p", {}, "Whoever has a seat's link plays that seat.");
    keepingFocus(() => fill(this.body, intro, el("ul", { class: "seats" }, entries), this.access()));
  }

  /** @param {View} view */
  update(view) {
    /** @param {View} of */
    const drawn = ({ game, secrets }) => JSON.stringify([game.seats, game.you.seats, game.you.creator, game.private, game.over, secrets]);
    const changed = drawn(view) !== drawn(this.view);
    this.view = view;
    if (changed && this.modal.open) this.draw();
  }
}

/** @param {View} view */
export function openSeats(view) {
  opened = new SeatsDialog(view);
}

/** @param {View} view */
export const updateSeats = (view) => opened?.update(view);

/**
 * Shows the links that the creator of a new game has to send.
 * @param {Game} game
 */
export function openInvitations({ seats, you }) {
  const friends = seats.filter(({ id, bot }) => !bot && !you.seats.includes(id));
  const entries = [
    friends.map(({ id, name }) => entry(name, null, linkBox(seatRole(id), name))),
    entry("Watchers", null, linkBox("watcher", "watchers")),
  ];
  dialog(
    "Send each friend their link",
    el("p", {}, 'Whoever has a seat\'s link plays that seat. The links stay under "Seats and links".'),
    el("ul", { class: "seats" }, entries),
    el("p", {}, notifyBox()),
    el("p", { class: "row" }, closeButton("Done")),
  );
}
