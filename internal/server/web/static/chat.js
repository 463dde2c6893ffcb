// The box under the log in which a player writes to the table.
import { clearAlert, showProblem } from "./alert.js";
import { isProblem, send } from "./api.js";
import { change } from "./change.js";
import { byId, find } from "./dom.js";
import { shownRevision } from "./feed.js";
import { oneAtATime } from "./util.js";
import { gameID } from "./view.js";

/** @import { View } from "./view.js" */

const mostTries = 5;
const form = byId("chat");
const input = find("input", HTMLInputElement, form);

/**
 * A message answers no position, so it is sent again if another change comes first.
 * @param {string} seat
 * @param {string} message
 */
async function post(seat, message) {
  const action = { type: "message", entity: seat, entity_type: "player", message };
  let revision = shownRevision();
  for (let tries = 1; ; tries++) {
    try {
      return await send("post", "/games/{game}/actions", { game: gameID }, { revision, action });
    } catch (problem) {
      if (!isProblem(problem, "stale") || tries === mostTries) throw problem;
      revision = problem.revision ?? shownRevision();
    }
  }
}

const say = oneAtATime(async (/** @type {string} */ seat) => {
  const typed = input.value;
  if (!typed.trim()) return;
  clearAlert();
  try {
    await change(async () => {
      const answer = await post(seat, typed.trim());
      if (input.value.startsWith(typed)) input.value = input.value.slice(typed.length);
      return answer;
    });
  } catch (problem) {
    showProblem(problem, undefined, "Your message:");
  }
});

/**
 * A browser with several seats writes as the one in turn.
 * @param {View} view
 */
export function showChat(view) {
  const { you, decider } = view.game;
  const seat = you.undeclared ? undefined : (you.seats.find((id) => id === decider) ?? you.seats[0]);
  form.hidden = seat === undefined;
  if (seat === undefined) return;
  input.placeholder = `Write to the table as ${view.playerName(seat)}`;
  form.onsubmit = (event) => {
    event.preventDefault();
    say(seat);
  };
}
