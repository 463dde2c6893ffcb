// A game's page. It is drawn from the views that the server streams.
import { clearOutage, showOutage, showProblem } from "./alert.js";
import { isProblem, Problem, url } from "./api.js";
import { notify, setTitle } from "./attention.js";
import { showBanner } from "./banner.js";
import { showChat } from "./chat.js";
import { deadLink, showClosed } from "./closed.js";
import { prepareDecision } from "./decision.js";
import { byId, fill, find, keepingFocus } from "./dom.js";
import { follow, reconnect } from "./feed.js";
import { takeLink } from "./links.js";
import { markSinceLastMove } from "./log.js";
import { showPanes } from "./panes.js";
import { marketOf } from "./pictures.js";
import { showProposals } from "./proposals.js";
import { showReferee } from "./referee.js";
import { openRewind } from "./rewind.js";
import { offerScenario } from "./scenario.js";
import { openInvitations, openSeats, updateSeats } from "./seats.js";
import { retryMs } from "./stream.js";
import { onTokensChanged, setMissing } from "./tokens.js";
import { gameID, viewOf } from "./view.js";
import { listed } from "./words.js";

/** @import { Game, ViewBody } from "../types/api.js" */

const undoButton = find("#undo", HTMLButtonElement);
const redoButton = find("#redo", HTMLButtonElement);
const seatsButton = find("#seats", HTMLButtonElement);

/** Whether the link that was last opened does not work, and the page has yet to show a game and say so. */
let badLink = false;

/** @param {Game} game */
function identity({ you, seats }) {
  const names = seats.filter(({ id }) => you.seats.includes(id)).map(({ name }) => name);
  if (you.undeclared || (you.creator && names.length === 0)) return "You run this table";
  if (names.length > 2 && names.length === seats.length) return "You play every seat";
  return names.length > 0 ? `You are ${listed(names)}` : "You are watching";
}

/** @param {Game} game */
function glance(game) {
  setTitle(`${game.title} · Trestle`, game.you.awaited);
  notify(game);
}

/** @param {ViewBody} body */
async function show(body) {
  const view = await viewOf(body);
  const { game } = view;
  const [drawDecision, market] = await Promise.all([prepareDecision(view), marketOf(view)]);
  byId("closed").hidden = true;
  clearOutage();
  keepingFocus(() => {
    fill(byId("you"), identity(game));
    showBanner(view.log);
    showChat(view);
    showProposals(view);
    drawDecision();
    showPanes(view, market);
    markSinceLastMove(view);
    showReferee(view);
  }, byId("turn"));
  glance(game);
  updateSeats(view);
  setMissing(gameID, false);
  undoButton.disabled = !body.can_undo;
  redoButton.disabled = !body.can_redo;
  seatsButton.disabled = false;
  seatsButton.onclick = () => openSeats(view);
  byId("panel").ariaBusy ??= "false";
  document.body.dataset.revision = String(game.revision);
  if (badLink) showProblem(new Problem({ type: "urn:trestle:forbidden", detail: deadLink }), undefined, "That link does not work.");
  badLink = false;
  if (location.hash === "#invite") {
    history.replaceState(null, "", location.pathname);
    openInvitations(game);
  }
}

/** @param {unknown} problem */
function fail(problem) {
  if (!showClosed(problem, badLink)) showOutage(problem);
}

/** Takes any link in the address bar, and tries until the server has said whether it is good. */
async function openLink() {
  while (true) {
    try {
      badLink = (await takeLink()) === "bad";
      return;
    } catch (problem) {
      if (isProblem(problem, "not-found")) return;
      fail(problem);
      await new Promise((resolve) => setTimeout(resolve, retryMs));
    }
  }
}

undoButton.onclick = () => openRewind("undo");
redoButton.onclick = () => openRewind("redo");
offerScenario(() => undefined);
find("#replay", HTMLAnchorElement).href = url("/games/{game}/replay#end", { game: gameID });
addEventListener("hashchange", () => openLink().then(() => reconnect()));
onTokensChanged(gameID, () => reconnect());
openLink().then(() => follow({ show, glance, fail }));
