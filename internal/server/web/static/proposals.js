// Offers, and requests to undo or redo, that wait for an answer.
import { send } from "./api.js";
import { ask, quoted } from "./ask.js";
import { attempt, change } from "./change.js";
import { button, el, find, showIfChanged } from "./dom.js";
import { askToTakeSeat } from "./standin.js";
import { gameID } from "./view.js";
import { listed, sentence } from "./words.js";

/**
 * @import { Proposal, ProposalAnswer } from "../types/api.js"
 * @import { Call } from "./change.js"
 * @import { View } from "./view.js"
 */

/** A new proposal cannot be answered at once, so that a click meant for the one that it replaces does not accept it. */
const settleMs = 700;
const pane = find("#proposals", HTMLFieldSetElement);

/** @type {number | undefined} */
let settling;

/**
 * What each person first proposed in this position. Another offer from them is accepted only after a second look.
 * @type {Map<string, string>}
 */
const firstSaid = new Map();
let moved = "";

/** @type {(proposal: Proposal, body: ProposalAnswer) => Call} */
const answering = (proposal, body) => () =>
  send("post", "/games/{game}/proposals/{proposal}", { game: gameID, proposal: proposal.id }, body);

/**
 * Lets the creator answer for a player who is away.
 * @param {View} view
 * @param {Proposal} proposal
 * @param {string} seat
 */
function askToAnswerFor(view, proposal, seat) {
  const name = view.playerName(seat);
  ask(
    `Answer for ${name}?`,
    [el("p", {}, sentence(proposal.says)), el("p", {}, `The log will show everyone that you answered for ${name}.`)],
    { label: `Decline for ${name}`, run: () => change(answering(proposal, { answer: "decline", for: seat })) },
    { label: `Accept for ${name}`, run: () => change(answering(proposal, { answer: "accept", for: seat })) },
  );
}

/**
 * @param {View} view
 * @param {Proposal} proposal
 */
function card(view, proposal) {
  const { id, says, lines, waiting, yours, asks_you } = proposal;
  /** @type {(label: string, answer: ProposalAnswer["answer"]) => HTMLElement} */
  const answerButton = (label, answer) =>
    button(label, () => attempt(answering(proposal, { answer })), { class: answer === "accept" && "primary", "data-answer": answer });
  const accept = { label: "Accept it", run: () => change(answering(proposal, { answer: "accept" })) };
  const lookAgain = () => ask("This offer has changed", el("p", {}, sentence(says)), accept);
  const acceptButton =
    firstSaid.get(proposal.by) === says ? answerButton("Accept", "accept") : button("Accept…", lookAgain, { "data-answer": "changed" });
  const absent = view.game.you.creator && !asks_you ? waiting.filter((seat) => seat !== "" && !view.isMine(seat)) : [];
  const answerFor = absent.map((seat) => {
    const open = () => (view.secrets ? askToTakeSeat(view, seat) : askToAnswerFor(view, proposal, seat));
    return button(`Answer for ${view.playerName(seat)}…`, open, { class: "quiet" });
  });
  const names = waiting.map((seat) => (seat === "" ? "whoever started the game" : view.playerName(seat)));
  const answers = asks_you ? [acceptButton, answerButton("Decline", "decline")] : el("span", {}, `Waiting for ${listed(names)}.`);
  return el(
    "div",
    // What a button does must show in the markup, or showIfChanged would keep the old one.
    { class: "proposal", "data-proposal": id, "data-secrets": view.secrets },
    el("strong", {}, sentence(says)),
    quoted(lines.filter((line) => !says.includes(line))),
    el("div", { class: "row" }, answers, yours && answerButton("Withdraw", "withdraw"), answerFor),
  );
}

/** @param {View} view */
export function showProposals(view) {
  const { proposals } = view.game;
  const isNew = proposals.some(({ id, asks_you }) => asks_you && !pane.querySelector(`[data-proposal="${id}"]`));
  if (moved !== (view.game.moved ?? "")) firstSaid.clear();
  moved = view.game.moved ?? "";
  for (const { by, says } of proposals) if (!firstSaid.has(by)) firstSaid.set(by, says);
  const cards = proposals.map((proposal) => card(view, proposal));
  showIfChanged(pane, cards);
  if (!isNew) return;
  pane.disabled = true;
  clearTimeout(settling);
  settling = setTimeout(() => {
    pane.disabled = false;
  }, settleMs);
}
