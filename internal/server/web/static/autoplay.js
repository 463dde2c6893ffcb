// The two ways for a seat to move while its player is away: a standing order, and the bot.
import { send } from "./api.js";
import { ask } from "./ask.js";
import { attempt, change } from "./change.js";
import { button, el } from "./dom.js";
import { gameID } from "./view.js";
import { capital, sentence } from "./words.js";

/**
 * @import { OrderOffer, Seat, SeatRequest } from "../types/api.js"
 * @import { Content } from "../types/dom.js"
 * @import { Choice } from "./ask.js"
 * @import { Call } from "./change.js"
 * @import { View } from "./view.js"
 */

const spans = { turn: "for this turn", round: "for this round", game: "for the rest of the game" };

/** @type {(seat: Seat, body: SeatRequest) => ReturnType<Call>} */
const setSeat = (seat, body) => send("put", "/games/{game}/seats/{seat}", { game: gameID, seat: seat.id }, body);

/** @param {Seat} seat */
export const takeBack = (seat) => setSeat(seat, { bot: false });

/** @param {Seat} seat */
export function askToGiveToBot(seat) {
  /** @type {(label: string, until: SeatRequest["until"]) => Choice} */
  const choice = (label, until) => ({ label, run: () => change(() => setSeat(seat, { bot: true, until })) });
  ask(
    `How long should the bot play for ${seat.name}?`,
    el("p", {}, "It moves at once, and the log will show it. You can take the seat back at any time."),
    choice("This turn", "turn"),
    choice("This round", "round"),
    choice("The rest of the game", "game"),
  );
}

/**
 * @param {View} view
 * @param {OrderOffer[]} offers
 */
export function askForOrder(view, offers) {
  const several = view.game.you.seats.length > 1;
  const radios = offers.map((_, i) => el("input", { type: "radio", name: "order", checked: i === 0 }));
  const labels = offers.map(({ seat, says }, i) => el("label", {}, radios[i], " ", several && `${view.playerName(seat)}: `, capital(says)));
  async function give() {
    const offer = offers.find((_, i) => radios[i]?.checked);
    if (offer) await change(() => send("put", "/games/{game}/seats/{seat}/order", { game: gameID, seat: offer.seat }, offer.order));
  }
  const help = "It moves for you in this stock round, even with the page closed. When in doubt it stops, and says why. Only you see it.";
  ask("Give a standing order", [el("div", { class: "options" }, labels), el("p", { class: "muted" }, help)], {
    label: "Give the order",
    style: "primary",
    run: give,
  });
}

/**
 * A line for each of this browser's seats that the bot has, that has an order, or whose order has stopped.
 * @param {View} view
 */
export function autoplayNotices(view) {
  const mine = view.game.over ? [] : view.game.seats.filter(({ id }) => view.isMine(id));
  return mine.map((seat) => {
    const { id, name, bot, until = "game", order, order_stopped } = seat;
    const whose = mine.length > 1 ? `${name}'s` : "Your";
    const cancel = () => send("delete", "/games/{game}/seats/{seat}/order", { game: gameID, seat: id });
    /** @type {(text: string, label: string, call: Call) => Content} */
    const notice = (text, label, call) =>
      el(
        "p",
        { class: "notice" },
        el("span", {}, sentence(text)),
        button(label, () => attempt(call)),
      );
    return [
      bot && notice(`The bot plays ${name} ${spans[until]}`, "Take the seat back", () => takeBack(seat)),
      order && notice(`${whose} standing order: ${order}`, "Cancel", cancel),
      !order && order_stopped && notice(`${whose} standing order stopped: ${order_stopped}`, "OK", cancel),
    ];
  });
}
