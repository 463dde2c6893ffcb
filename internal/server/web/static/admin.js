// Asks for the server's admin token when a request needs it.
import { Problem, request } from "./api.js";
import { closeButton, dialog, el } from "./dom.js";
import { adminToken, storeAdminToken } from "./tokens.js";
import { parseJSON } from "./util.js";

/** @import { Access } from "../types/api.js" */

/** Only a server with an admin token has private games. */
export async function hasAdminToken() {
  /** @type {Access} */
  const access = parseJSON(await request("/workbench/access"));
  return access.admin_token;
}

/** @returns {Promise<string>} which is empty if the user cancels */
function askForAdminToken() {
  return new Promise((resolve) => {
    const input = el("input", { type: "password", required: true, autocomplete: "off" });
    const buttons = el("p", { class: "row" }, closeButton("Cancel"), el("button", { class: "primary" }, "Go on"));
    const form = el("form", { method: "dialog" }, el("label", {}, "Admin token ", input), buttons);
    form.addEventListener("submit", () => resolve(input.value.trim()));
    dialog("This server needs its admin token", form).addEventListener("close", () => resolve(""));
  });
}

/**
 * Makes a call that may need the admin token. If the server wants it, this asks the user and tries again.
 * @template T
 * @param {(token: string | undefined) => Promise<T>} call
 */
export async function asAdmin(call) {
  try {
    return await call(adminToken() || undefined);
  } catch (problem) {
    const token = problem instanceof Problem && problem.denied && (await askForAdminToken());
    if (!token) throw problem;
    const result = await call(token);
    storeAdminToken(token);
    return result;
  }
}
