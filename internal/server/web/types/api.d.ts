// The server's types. Those of the public API come from openapi.d.ts, which .ci/scripts generates from openapi.yaml.
import type { components, paths } from "./openapi.js";

type Schemas = components["schemas"];

export type Action = Schemas["Action"];
export type Blank = Schemas["Blank"];
export type Charter = Schemas["Charter"];
export type Components = Schemas["Components"];
export type ComponentsView = Schemas["ComponentsView"];
export type Correctable = Schemas["Correctable"];
export type Correction = Schemas["Correction"];
export type Created = Schemas["Created"];
export type Datum = Schemas["Datum"];
export type Design = Schemas["Design"];
export type Diagnostic = Schemas["Diagnostic"];
export type Display = Schemas["Display"];
export type Form = Schemas["Form"];
export type Game = Schemas["Game"];
export type Holder = Schemas["Holder"];
export type Id = Schemas["Id"];
export type Info = Schemas["Info"];
export type Leg = Schemas["Leg"];
export type Line = Schemas["Line"];
export type LinkRequest = Schemas["LinkRequest"];
export type Move = Schemas["Move"];
export type Option = Schemas["Option"];
export type OrderOffer = Schemas["OrderOffer"];
export type Piece = Schemas["Piece"];
export type Outcome = Schemas["Outcome"];
export type Pos = Schemas["Pos"];
export type Position = Schemas["Position"];
export type ProblemBody = Schemas["Problem"];
export type Proposal = Schemas["Proposal"];
export type ProposalAnswer = Schemas["Answer"];
export type Reason = Schemas["Reason"];
export type Rewind = Schemas["Rewind"];
export type Route = Schemas["Route"];
export type Rule = Schemas["Rule"];
export type RunAccount = Schemas["RunAccount"];
export type Seat = Schemas["Seat"];
export type SeatRequest = Schemas["SeatRequest"];
export type SeatToken = Schemas["SeatToken"];
export type Setup = Schemas["Setup"];
export type TableSeat = Schemas["TableSeat"];
export type Thing = Schemas["Thing"];
export type Title = Schemas["Title"];
export type Train = Schemas["Train"];
export type Trial = Schemas["Trial"];
export type ViewBody = Schemas["View"];
export type Why = Schemas["Why"];

/** The end of a problem's type, such as "stale". */
export type ProblemKind = ProblemBody["type"] extends `urn:trestle:${infer Kind}` ? Kind : never;

/** Values for the path and the query of a URL. */
export type Fields = Record<string, string | number | boolean | undefined>;

export type Method = "get" | "post" | "put" | "patch" | "delete";

/** The paths that take a method. */
export type Path<M extends Method> = { [P in keyof paths]: paths[P][M] extends { responses: object } ? P : never }[keyof paths];

type OrEmpty<T> = [NonNullable<T>] extends [never] ? Record<never, never> : NonNullable<T>;

type Merged<T extends { path?: object; query?: object }> = OrEmpty<T["path"]> & OrEmpty<T["query"]>;

/** An operation's path and query parameters, in one object. */
export type Params<M extends Method, P extends keyof paths> =
  Merged<NonNullable<paths[P][M]>["parameters"]> extends infer F extends Fields ? F : never;

type JsonContent<T> = { content: { "application/json": T } };

export type Body<M extends Method, P extends keyof paths> = paths[P][M] extends { requestBody: JsonContent<infer T> } ? T : undefined;

export type Answer<M extends Method, P extends keyof paths> = paths[P][M] extends {
  responses: { 200: JsonContent<infer T> } | { 201: JsonContent<infer T> };
}
  ? T
  : never;

/** The event that each stream sends. OpenAPI 3.0 can say this only in prose. */
export interface Streams {
  "/events": { name: "titles"; data: Schemas["TitleList"] };
  "/games/{game}/view/events": { name: "view"; data: ViewBody };
}

/** What /workbench/access answers. */
export type Access = { admin_token: boolean };

// Playtests are not in the public API. These follow planRequest and progress in playtests.go.

export type PlaytestVersion = Setup & { title: string };

export type PlaytestPlan = { versions: PlaytestVersion[]; games: number; seed: number };

export type PlaytestProgress = { id: string; done: number; total: number; running: boolean; error?: string };
