// Keeps the secrets that let this browser play.
import { closer, dialog, el } from "./dom.js";

const key = (game) => `trestle.game.${game}`;

// Remembers the tokens of a game that was made here, and gives its id.
export function remember({ game, creator_token, seat_tokens }) {
  localStorage.setItem(key(game.id), JSON.stringify({ token: creator_token, seats: seat_tokens }));
  return game.id;
}

// A link holds its token after the #, which a browser sends to nobody. With no seat, a token plays them all.
export function credentials(game) {
  const link = new URLSearchParams(location.hash.slice(1));
  const kept = JSON.parse(localStorage.getItem(key(game)));
  if (!link.has("token")) return kept ?? {};
  // It is kept too, so that the game can be found again without the link. It never displaces the creator's.
  const linked = { token: link.get("token"), seat: link.get("seat") };
  if (!kept?.seats) localStorage.setItem(key(game), JSON.stringify(linked));
  return linked;
}

export const linkFor = (game, fields) => `${location.origin}/games/${game}#${new URLSearchParams(fields)}`;

const askForAdmin = () =>
  new Promise((resolve) => {
    const input = el("input", { type: "password", required: true, autocomplete: "off" });
    const box = dialog("This server needs its admin token",
      el("form", { method: "dialog", onsubmit: () => resolve(input.value.trim()) },
        el("label", {}, "Admin token ", input),
        el("p", { class: "row" }, closer("Cancel"), el("button", { class: "primary" }, "Go on"))));
    box.addEventListener("close", () => resolve(""));
  });

// Makes a call that may need the admin token, and asks for that if it does.
export async function asAdmin(call, otherwise) {
  try {
    return await call(sessionStorage.getItem("trestle.admin") ?? otherwise);
  } catch (problem) {
    const token = (problem.status === 401 || problem.status === 403) && (await askForAdmin());
    if (!token) throw problem;
    const result = await call(token);
    sessionStorage.setItem("trestle.admin", token);
    return result;
  }
}
