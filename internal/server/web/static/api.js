// Talks to the server.
import { parseJSON } from "./util.js";

/** @import { Answer, Body, Fields, Method, Params, Path, ProblemBody, Streams } from "../types/api.js" */

const reconnectMs = 3000;

/** An error that the server reported, or a failure to reach it. */
export class Problem extends Error {
  /** @param {Partial<ProblemBody> & { detail: string }} body */
  constructor({ detail, status, rule, diagnostics }) {
    super(detail);
    this.status = status;
    this.rule = rule;
    this.diagnostics = diagnostics;
  }
}

const unreachable = () => new Problem({ detail: "the server does not answer" });

/**
 * @param {string} text the body of a failed response, which a proxy may have written
 * @param {number} status
 */
function problemIn(text, status) {
  try {
    return new Problem(parseJSON(text));
  } catch {
    return new Problem({ status, detail: `the server answered with status ${status}` });
  }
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

/**
 * Returns the text of a response, or throws a Problem.
 * @param {string} address
 * @param {{ method?: string, body?: unknown, token?: string }} options a Blob is sent as it is, and another body as JSON
 */
export async function request(address, { method = "GET", body, token } = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  const response = await fetch(address, { method, headers, body: body instanceof Blob ? body : JSON.stringify(body) }).catch(() => {
    throw unreachable();
  });
  const text = await response.text();
  if (!response.ok) throw problemIn(text, response.status);
  return text;
}

/**
 * Reads from the public API.
 * @template {Path<"get">} P
 * @param {P} path as openapi.yaml writes it
 * @param {Params<"get", P>} params
 * @returns {Promise<Answer<"get", P>>}
 */
export async function get(path, params) {
  return parseJSON(await request(url(`/api/v1${path}`, params)));
}

/**
 * Posts or puts to the public API.
 * @template {Exclude<Method, "get">} M
 * @template {Path<M>} P
 * @param {M} method
 * @param {P} path as openapi.yaml writes it
 * @param {Params<M, P>} params
 * @param {Body<M, P> | Blob} body
 * @param {string} [token]
 * @returns {Promise<Answer<M, P>>}
 */
export async function send(method, path, params, body, token) {
  return parseJSON(await request(url(`/api/v1${path}`, params), { method, body, token }));
}

/**
 * Fetches an SVG picture as an element. The page's security policy forbids turning a string into markup, which rules out
 * fetch and DOMParser. XMLHttpRequest parses the response itself.
 * @param {string} address
 * @returns {Promise<SVGSVGElement>}
 */
export function picture(address) {
  return new Promise((resolve, reject) => {
    const call = new XMLHttpRequest();
    call.open("GET", address);
    call.onerror = () => reject(unreachable());
    call.onload = () => {
      const root = call.responseXML?.documentElement;
      if (root instanceof SVGSVGElement) resolve(document.adoptNode(root));
      else reject(problemIn(call.responseText, call.status));
    };
    call.send();
  });
}

/**
 * Follows a stream of events. It disconnects while the page is hidden, since all of a browser's tabs share a few connections.
 * @template {keyof Streams} P
 * @param {P} path
 * @param {Params<"get", P>} params
 * @param {Streams[P]["name"]} event
 * @param {(data: Streams[P]["data"]) => void} onEvent
 * @param {(problem: Problem) => void} onDisconnect
 */
export function watch(path, params, event, onEvent, onDisconnect) {
  function connect() {
    const opened = new EventSource(url(`/api/v1${path}`, params));
    opened.addEventListener(event, (/** @type {MessageEvent<string>} */ message) => onEvent(parseJSON(message.data)));
    opened.onerror = () => {
      onDisconnect(new Problem({ detail: "the server does not answer; this page will go on when it does" }));
      if (opened.readyState === EventSource.CLOSED) setTimeout(reconnect, reconnectMs);
    };
    return opened;
  }
  function reconnect() {
    source.close();
    if (!document.hidden) source = connect();
  }
  let source = connect();
  document.addEventListener("visibilitychange", reconnect);
  // Leaving the page breaks the stream, which is not worth an alert.
  addEventListener("beforeunload", () => {
    source.onerror = null;
  });
}
