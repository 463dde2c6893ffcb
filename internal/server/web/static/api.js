// Talks to the server. A request about a game bears the tokens that this browser holds for it.
import { bearerFor } from "./tokens.js";
import { parseJSON } from "./util.js";

/** @import { Answer, Body, Fields, Method, Params, Path, ProblemBody, ProblemKind } from "../types/api.js" */

/** The server gives up on a request to the API sooner, so one that takes this long has been lost. */
const timeoutMs = 45_000;

/** An error that the server reported, or a failure to reach it. */
export class Problem extends Error {
  /** @param {Partial<ProblemBody> & { detail: string }} body */
  constructor({ type, detail, status, rule, diagnostics, revision }) {
    super(detail);
    this.type = type;
    this.rule = rule;
    this.diagnostics = diagnostics;
    this.revision = revision;
    /** Whether the request lacked a token that allows it. */
    this.denied = status === 401 || status === 403;
  }
}

/**
 * @param {unknown} problem
 * @param {ProblemKind} kind
 * @returns {problem is Problem & { type: string }}
 */
export const isProblem = (problem, kind) => problem instanceof Problem && problem.type === `urn:trestle:${kind}`;

/**
 * Whether no answer came from the server itself, so that a change may or may not have been made.
 * @param {unknown} problem
 */
export const isDropped = (problem) => problem instanceof Problem && !problem.type;

export const unreachable = () => new Problem({ detail: "the server does not answer" });

/** @returns {never} */
function failToReach() {
  throw unreachable();
}

/**
 * @param {string} text the body of a failed response, which a proxy may have written
 * @param {number} status
 */
function problemIn(text, status) {
  try {
    /** @type {ProblemBody} */
    const body = parseJSON(text);
    if (body.detail) return new Problem(body);
  } catch {
    // It is not JSON.
  }
  return new Problem({ status, detail: `the server answered with status ${status}` });
}

/**
 * Builds a URL. A field that the pattern names in braces becomes a segment of the path. The others make the query, unless they are empty.
 * @param {string} pattern
 * @param {Fields} fields
 */
export function url(pattern, fields) {
  let path = pattern;
  const query = new URLSearchParams();
  for (const [name, value = ""] of Object.entries(fields)) {
    if (pattern.includes(`{${name}}`)) path = path.replace(`{${name}}`, encodeURIComponent(value));
    else if (value !== "") query.set(name, String(value));
  }
  const search = query.toString();
  return search ? `${path}?${search}` : path;
}

/** @param {Fields} fields */
export const tokenFor = ({ game }) => (game === undefined ? undefined : bearerFor(String(game)));

/**
 * A Blob is sent as it is, and another body as JSON.
 * @typedef {{ method?: string, body?: unknown, token?: string, signal?: AbortSignal }} Options
 */

/**
 * Returns a successful response, or throws a Problem.
 * @param {string} address
 * @param {Options} options
 */
export async function respond(address, { method = "GET", body, token, signal }) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  // Without no-store, a browser makes a request wait for the cache entry of an earlier one to the same address.
  const response = await fetch(address, { method, headers, signal, body: sent, cache: "no-store" }).catch(failToReach);
  if (!response.ok) throw problemIn(await response.text().catch(failToReach), response.status);
  return response;
}

/**
 * Returns the text of a response, or throws a Problem.
 * @param {string} address
 * @param {Options} options
 */
export async function request(address, options = {}) {
  const response = await respond(address, options);
  return response.text().catch(failToReach);
}

/**
 * Calls the public API.
 * @template {Method} M
 * @template {Path<M>} P
 * @param {M} method
 * @param {P} path as openapi.yaml writes it
 * @param {Params<M, P>} params
 * @param {Body<M, P> | Blob} [body]
 * @param {string} [token] replaces those of the game
 * @returns {Promise<Answer<M, P>>}
 */
export async function send(method, path, params, body, token = tokenFor(params)) {
  const signal = body instanceof Blob ? undefined : AbortSignal.timeout(timeoutMs); // an upload may be slow
  const text = await request(url(`/api/v1${path}`, params), { method: method.toUpperCase(), body, token, signal });
  return parseJSON(text || "null");
}

/**
 * Reads from the public API.
 * @template {Path<"get">} P
 * @param {P} path as openapi.yaml writes it
 * @param {Params<"get", P>} params
 * @param {string} [token] replaces those of the game
 * @returns {Promise<Answer<"get", P>>}
 */
export const get = (path, params, token) => send("get", path, params, undefined, token);

/**
 * Fetches an SVG picture as an element. The page's security policy forbids turning a string into markup, which rules out
 * fetch and DOMParser. XMLHttpRequest parses the response itself.
 * @param {string} pattern
 * @param {Fields} fields
 * @returns {Promise<SVGSVGElement>}
 */
export function picture(pattern, fields) {
  return new Promise((resolve, reject) => {
    const call = new XMLHttpRequest();
    const token = tokenFor(fields);
    call.open("GET", url(pattern, fields));
    if (token) call.setRequestHeader("Authorization", `Bearer ${token}`);
    call.timeout = timeoutMs;
    call.onloadend = () => {
      const root = call.responseXML?.documentElement;
      if (root instanceof SVGSVGElement) resolve(document.adoptNode(root));
      else reject(call.status === 0 ? unreachable() : problemIn(call.responseText, call.status));
    };
    call.send();
  });
}
