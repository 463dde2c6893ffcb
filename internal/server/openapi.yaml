openapi: 3.0.3
info:
  title: Trestle
  version: "1"
  description: |
    Hosts 18xx games. Changes need a token. On a server with an admin token, so does reading a game that is not public.
    Later releases may add fields to any response, so ignore those that you do not know.
    Every error is a Problem.
servers:
  - url: /api/v1
security: [{}, {token: []}]
paths:
  /openapi.yaml:
    get:
      operationId: getOpenAPI
      description: This file.
      responses:
        "200": {description: OK, content: {application/yaml: {}}}
        default: {$ref: "#/components/responses/Problem"}
  /health:
    get:
      operationId: getHealth
      description: Whether the server answers, and can read and write its database.
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Health"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /events:
    get:
      operationId: watchTitles
      description: "Server-sent events named `titles`, each a TitleList. One comes at once, and another whenever a title or its diagnostics change."
      parameters: [{$ref: "#/components/parameters/draft"}]
      responses:
        "200": {description: OK, content: {text/event-stream: {schema: {type: string}}}}
        default: {$ref: "#/components/responses/Problem"}
  /titles:
    get:
      operationId: listTitles
      description: "Every title, with its diagnostics."
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/TitleList"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /titles/{title}:
    get:
      operationId: getTitle
      description: "One title, with its diagnostics."
      parameters: [{$ref: "#/components/parameters/title"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Title"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /titles/{title}/components:
    get:
      operationId: getTitleComponents
      description: "What is in the box, for a player count and options."
      parameters: [{$ref: "#/components/parameters/title"}, {$ref: "#/components/parameters/players"}, {$ref: "#/components/parameters/options"}, {$ref: "#/components/parameters/draft"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ComponentsView"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /titles/{title}/entries:
    get:
      operationId: getTitleEntries
      description: "Every component and rule in force, for a player count and options."
      parameters: [{$ref: "#/components/parameters/title"}, {$ref: "#/components/parameters/players"}, {$ref: "#/components/parameters/options"}, {$ref: "#/components/parameters/draft"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/EntriesView"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games:
    get:
      operationId: listGames
      description: "A page of the games that the request may read, newest first."
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/after"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/GamePage"}}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      operationId: createGame
      description: "Starts a game on the version of a title that is in service. It needs the admin token, if the server has one."
      security: [{}, {token: []}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewGame"}}}}
      responses:
        "201": {description: Created, content: {application/json: {schema: {$ref: "#/components/schemas/Created"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /imports:
    post:
      operationId: importGame
      description: "Makes a game of an export from 18xx.games or Trestle, of up to 8 MB. It is pinned to the version that the record names if that is stored, and otherwise to the one in service. The game's `remarks` say what did not fit. It needs the admin token, if the server has one."
      security: [{}, {token: []}]
      parameters:
        - {$ref: "#/components/parameters/as"}
        - {name: partial, in: query, description: "Keep a record with an illegal action up to that action, with a remark, and do not refuse it.", schema: {type: boolean}}
      requestBody: {required: true, content: {application/json: {schema: {type: object, additionalProperties: true}}}}
      responses:
        "201": {description: Created, content: {application/json: {schema: {$ref: "#/components/schemas/Created"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}:
    get:
      operationId: getGame
      description: One game.
      parameters: [{$ref: "#/components/parameters/game"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      operationId: changeGame
      description: "Makes a game public or private, or says which seats are the creator's own. It needs the creator's token."
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/game"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/GameChange"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteGame
      description: "Deletes a game for good. It needs the creator's token."
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/game"}]
      responses:
        "204": {description: Deleted}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/view:
    get:
      operationId: getView
      description: "All that the request's seats may see and do, with the whole log."
      parameters: [{$ref: "#/components/parameters/game"}, {$ref: "#/components/parameters/at"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/View"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/view/events:
    get:
      operationId: watchView
      description: "Server-sent events named `view`, each a View with the latest part of the log. One comes at once, and another after each change. The stream ends when the game is deleted, or its token stops working."
      parameters: [{$ref: "#/components/parameters/game"}]
      responses:
        "200": {description: OK, content: {text/event-stream: {schema: {type: string}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/record:
    get:
      operationId: exportGame
      description: The game in the format of 18xx.games. It is `secret` while the rules keep anything from the request's seats.
      parameters: [{$ref: "#/components/parameters/game"}, {$ref: "#/components/parameters/at"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Record"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/components:
    get:
      operationId: getGameComponents
      description: What is in the box of the version that the game is pinned to.
      parameters: [{$ref: "#/components/parameters/game"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ComponentsView"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/entries:
    get:
      operationId: getGameEntries
      description: Every component and rule of the version that the game is pinned to.
      parameters: [{$ref: "#/components/parameters/game"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/EntriesView"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/state:
    get:
      operationId: getState
      description: The position in brief.
      parameters: [{$ref: "#/components/parameters/game"}, {$ref: "#/components/parameters/at"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/StateView"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/position:
    get:
      operationId: getPosition
      description: Everything on the table.
      parameters: [{$ref: "#/components/parameters/game"}, {$ref: "#/components/parameters/at"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/PositionView"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/network:
    get:
      operationId: getNetwork
      description: The stops of the map and the track between them.
      parameters: [{$ref: "#/components/parameters/game"}, {$ref: "#/components/parameters/at"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/NetworkView"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/log:
    get:
      operationId: getLog
      description: The game in words.
      parameters: [{$ref: "#/components/parameters/game"}, {$ref: "#/components/parameters/at"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/LogView"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/moves:
    get:
      operationId: getMoves
      description: "What is legal, and which seat may do it. While the rules keep anything from the request's seats, it has only their moves."
      parameters: [{$ref: "#/components/parameters/game"}, {$ref: "#/components/parameters/at"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/MovesView"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/routes:
    get:
      operationId: getBestRun
      description: The run that earns most. It is `refused` if the game is not waiting for a run.
      parameters: [{$ref: "#/components/parameters/game"}, {$ref: "#/components/parameters/at"}, {$ref: "#/components/parameters/budget"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/RunView"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/why-not:
    get:
      operationId: whyNot
      description: "Why no tile can be laid on a hex now, or no token placed in its cities, whichever the game waits for."
      parameters: [{$ref: "#/components/parameters/game"}, {$ref: "#/components/parameters/at"}, {$ref: "#/components/parameters/hex"}, {$ref: "#/components/parameters/stop"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/WhyNot"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/explanation:
    get:
      operationId: explainAction
      description: "Why the action that led to a position did what it did. `at` is its number, from 1. It is `secret` while the rules keep anything from the request's seats."
      parameters:
        - {$ref: "#/components/parameters/game"}
        - {$ref: "#/components/parameters/at"}
        - {name: brief, in: query, description: "Leave `reasons` empty. There can be thousands.", schema: {type: boolean}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Explanation"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/scenario:
    get:
      operationId: writeScenario
      description: "A scenario file whose script ends in a position. It is `secret` while the rules keep anything from the request's seats."
      parameters:
        - {$ref: "#/components/parameters/game"}
        - {$ref: "#/components/parameters/at"}
        - {name: from, in: query, description: "The number of an action that the script must play, with all after it. The default is the last.", schema: {type: integer, minimum: 1}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ScenarioView"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/action-ids:
    get:
      operationId: getActionIds
      description: "The id of each action, in order. It is the action's number, or in an imported game, its id in that record. Implied passes have the id of the action that they come before, and the moves of a standing order share one."
      parameters: [{$ref: "#/components/parameters/game"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ActionIds"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/trial:
    post:
      operationId: tryAction
      description: "What an action would do. Nothing is stored. While the rules keep anything from the request's seats, it judges only their moves, and shows no outcome."
      parameters: [{$ref: "#/components/parameters/game"}, {$ref: "#/components/parameters/at"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/TrialRequest"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Trial"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/actions:
    post:
      operationId: act
      description: "Makes an action, which is on disk before the answer. It needs the token of the seat that decides for the action's entity, or the creator's. A seat may send a `message` at any time, and only the creator an `end_game`. A deal that needs another person's consent becomes an offer, which either party may make. The bot answers at once."
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/game"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/ActRequest"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Acted"}}}}
        "202": {description: It is an offer among the game's proposals, content: {application/json: {schema: {$ref: "#/components/schemas/Acted"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/corrections:
    get:
      operationId: listCorrectable
      description: "All that a correction can name now. Like the other routes of corrections, it needs the creator's token, and a game that was created with `corrections`."
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/game"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Correctable"}}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      operationId: correct
      description: "Corrects the game by hand. It is an action, which everyone sees in the log with its reason, and which can be undone. Proposals lapse, and standing orders stop."
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/game"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/CorrectRequest"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Acted"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/corrections/trial:
    post:
      operationId: tryCorrection
      description: "What a correction would do. Nothing is stored. While the rules keep anything from the creator's seats, it checks only the fields, and shows no outcome."
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/game"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/CorrectionTrial"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Trial"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/undo:
    get:
      operationId: previewUndo
      description: "What an undo would take back, and who would have to agree."
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/game"}, {$ref: "#/components/parameters/to"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Rewind"}}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      operationId: undo
      description: "Takes actions back, and keeps them for a redo. Messages stay. If another person made one, or a secret could have been learnt since, it becomes a proposal."
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/game"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/UndoRequest"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}}
        "202": {description: It waits in the game's proposals, content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/redo:
    get:
      operationId: previewRedo
      description: "What a redo would make again, and who would have to agree."
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/game"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Rewind"}}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      operationId: redo
      description: "Makes again what the last undo took back, unless a person has moved since. If another person made one of those moves, it becomes a proposal."
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/game"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/RedoRequest"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}}
        "202": {description: It waits in the game's proposals, content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/upgrade:
    get:
      operationId: previewUpgrade
      description: "What an upgrade would change. It fails as the upgrade would, and needs the creator's token."
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/game"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Upgrade"}}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      operationId: upgrade
      description: "Moves the game to the version of its title that is in service. If it does not replay there, nothing changes, and the problem has the `action` and the `rule`. It needs the admin token if the server has one, and otherwise the creator's. The log says what changed."
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/game"}, {$ref: "#/components/parameters/digest"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/seats/{seat}:
    put:
      operationId: setSeat
      description: "Gives a seat to the bot, or takes it back. It needs that seat's token or the creator's, and the log shows it."
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/game"}, {$ref: "#/components/parameters/seat"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/SeatRequest"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/seats/{seat}/order:
    put:
      operationId: setOrder
      description: "Gives a standing order for the rest of this stock round, in place of any other. Only its own seat can give or see it."
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/game"}, {$ref: "#/components/parameters/seat"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Order"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: cancelOrder
      description: "Cancels a standing order, and clears why the last one stopped."
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/game"}, {$ref: "#/components/parameters/seat"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/proposals/{proposal}:
    post:
      operationId: answerProposal
      description: "Accepts, declines or withdraws a proposal. It is carried out when the last person accepts."
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/game"}, {$ref: "#/components/parameters/proposal"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Answer"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/links:
    post:
      operationId: replaceLink
      description: "Makes a new token, and the one that it replaces stops working. It needs the creator's token, or for a seat, its own. The log shows it."
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/game"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/LinkRequest"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Link"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /games/{game}/events:
    get:
      operationId: watchGame
      description: "Server-sent events named `game`, each a Game. One comes at once, and another after each change. Changes in quick succession may share an event."
      parameters: [{$ref: "#/components/parameters/game"}]
      responses:
        "200": {description: OK, content: {text/event-stream: {schema: {type: string}}}}
        default: {$ref: "#/components/responses/Problem"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: "A seat's token, the watchers', the creator's, or the admin token, which also counts as the creator's. Up to 16 can be joined by commas, and those that do not fit are ignored if one does."}
  responses:
    Problem: {description: An error, content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}}
  parameters:
    title: {name: title, in: path, required: true, schema: {type: string}, description: "A name in any case or spacing, or the name that records use."}
    game: {name: game, in: path, required: true, schema: {type: string}, description: A game's id.}
    seat: {name: seat, in: path, required: true, schema: {type: string}, description: A seat's id.}
    proposal: {name: proposal, in: path, required: true, schema: {type: integer}, description: A proposal's id.}
    digest: {name: digest, in: query, schema: {type: string}, description: "The version that was previewed. If another is now in service, the request is `stale`."}
    hex: {name: hex, in: query, required: true, schema: {type: string}, description: A hex's id.}
    stop: {name: stop, in: query, schema: {type: integer, minimum: 0}, description: "A place among the hex's stops, if one was chosen."}
    to: {name: to, in: query, schema: {type: integer, minimum: 0}, description: How many actions would stay.}
    at: {name: at, in: query, schema: {type: integer, minimum: 0}, description: The position after this many actions. The default is the latest.}
    players: {name: players, in: query, schema: {type: integer}, description: The default is the fewest that the title allows.}
    options: {name: options, in: query, schema: {type: string}, description: "Ids of options, separated by commas."}
    draft: {name: draft, in: query, schema: {type: boolean}, description: "Show a version that has been saved, and is still being checked. No game starts on one."}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 200, default: 50}, description: The most games on the page.}
    after: {name: after, in: query, schema: {type: string}, description: The `next` of the page before.}
    as: {name: title, in: query, schema: {type: string}, description: "Replays it on this title's version in service, whatever the record names."}
    budget: {name: budget, in: query, schema: {type: integer, minimum: 1, maximum: 100000000, default: 100000000}, description: The most steps of work for the search.}
  schemas:
    Problem:
      description: "An error, in the form of RFC 9457."
      type: object
      required: [type, title, status, detail]
      properties:
        type:
          type: string
          enum:
            - urn:trestle:bad-request
            - urn:trestle:needs-token
            - urn:trestle:forbidden
            - urn:trestle:not-your-turn
            - urn:trestle:secret
            - urn:trestle:not-found
            - urn:trestle:wrong-method
            - urn:trestle:stale
            - urn:trestle:too-large
            - urn:trestle:refused
            - urn:trestle:declined
            - urn:trestle:rule-fault
            - urn:trestle:broken-title
            - urn:trestle:internal
            - urn:trestle:busy
            - urn:trestle:database
            - urn:trestle:disk-full
        title: {type: string}
        status: {type: integer}
        detail: {type: string, description: "The cause, in words."}
        rule: {$ref: "#/components/schemas/Rule"}
        action: {$ref: "#/components/schemas/Action"}
        diagnostics: {type: array, items: {$ref: "#/components/schemas/Diagnostic"}}
        revision: {type: integer, description: "With `stale`, the game's revision, where it is known."}
    Health:
      type: object
      required: [status, games_in_memory]
      properties:
        status: {type: string, enum: ["ok"]}
        games_in_memory: {type: integer}
    TitleList:
      type: object
      required: [titles]
      properties:
        titles: {type: array, items: {$ref: "#/components/schemas/Title"}}
    Title:
      description: "`digest` and `info` describe the version in service. A file that has never loaded has none, and is listed under its own name."
      type: object
      required: [name, broken, diagnostics]
      properties:
        name: {type: string}
        file: {type: string, description: Absent for a built-in title.}
        digest: {type: string}
        info: {$ref: "#/components/schemas/Info"}
        draft: {type: string, description: "The digest of a later version that is still being checked. Only events that ask for `draft` have it."}
        broken: {type: boolean, description: "The file now has errors, so any version in service is an earlier one."}
        diagnostics: {type: array, items: {$ref: "#/components/schemas/Diagnostic"}}
    Info:
      type: object
      required: [name, min_players, max_players, options, pos]
      properties:
        name: {type: string}
        subtitle: {type: string}
        designer: {type: string}
        publisher: {type: string}
        min_players: {type: integer}
        max_players: {type: integer}
        extends: {type: string, description: The title that it builds on.}
        options: {type: array, items: {$ref: "#/components/schemas/Option"}}
        pos: {$ref: "#/components/schemas/Pos"}
    Option:
      type: object
      required: [id, says]
      properties:
        id: {type: string}
        says: {type: string}
        players: {type: array, items: {type: integer}, description: "The player counts that it suits, if not all."}
        excludes: {type: array, items: {type: string}}
    Pos:
      description: A place in a source file.
      type: object
      properties:
        file: {type: string}
        line: {type: integer}
        column: {type: integer}
    Diagnostic:
      type: object
      required: [severity, code, message]
      properties:
        file: {type: string}
        line: {type: integer}
        column: {type: integer}
        severity: {type: string, enum: ["error", "warning"]}
        code: {type: string}
        message: {type: string}
        source: {type: string, description: The offending line.}
    Rule:
      type: object
      required: [kind, name, says, layer, pos]
      properties:
        kind: {type: string}
        name: {type: string}
        says: {type: string}
        layer: {type: string}
        pos: {$ref: "#/components/schemas/Pos"}
    Setup:
      type: object
      required: [players, options]
      properties:
        players: {type: integer}
        options: {type: array, items: {type: string}}
    NewGame:
      type: object
      required: [title, seats]
      properties:
        title: {type: string}
        seats: {type: array, items: {$ref: "#/components/schemas/NewSeat"}}
        options: {type: array, items: {type: string}}
        seed: {type: integer, description: "From 0 to 2^31 - 1, or for a title with secrets and no site_rules, to 2^53 - 1. The default is random."}
        public: {type: boolean, description: Anyone who can reach the server may read it.}
        corrections: {type: boolean, description: The creator may correct the game by hand. It cannot be changed later.}
    NewSeat:
      type: object
      properties:
        name: {type: string, description: "One line of up to 40 characters, unlike the others."}
        bot: {type: boolean}
        mine: {type: boolean, description: "The creator plays it. If no seat says, each person's seat is the creator's until its own token changes the game."}
    Created:
      description: "The tokens are stored only as hashes, and are never shown again."
      type: object
      required: [game, creator_token, watcher_token, seat_tokens]
      properties:
        game: {$ref: "#/components/schemas/Game"}
        creator_token: {type: string, description: "Plays the creator's own seats, and runs the table."}
        watcher_token: {type: string, description: Only reads.}
        seat_tokens: {type: array, items: {$ref: "#/components/schemas/SeatToken"}}
    SeatToken:
      type: object
      required: [seat, token]
      properties:
        seat: {type: string}
        token: {type: string}
    GamePage:
      type: object
      required: [games]
      properties:
        games: {type: array, items: {$ref: "#/components/schemas/Game"}}
        next: {type: string, description: Absent on the last page.}
    Game:
      type: object
      required: [id, title, digest, options, seats, revision, actions, over, private, you, proposals, created, updated]
      properties:
        id: {type: string}
        title: {type: string}
        digest: {type: string, description: The version of the title that it is pinned to.}
        options: {type: array, items: {type: string}}
        seats: {type: array, items: {$ref: "#/components/schemas/Seat"}}
        revision: {type: integer, description: "Rises with every change, an undo included, so it never names two positions."}
        actions: {type: integer}
        decider: {type: string, description: The player that it waits for.}
        over: {type: boolean}
        end_reason: {type: string}
        private: {type: boolean, description: It is read only with one of its tokens.}
        corrections: {type: boolean, description: The creator may correct it by hand.}
        you: {$ref: "#/components/schemas/You"}
        proposals: {type: array, items: {$ref: "#/components/schemas/Proposal"}, description: They lapse when a move is made.}
        moved: {type: string, format: date-time, description: When the last move was made.}
        bot_error: {type: string, description: Why the bot could not move. It tries again after the next change.}
        remarks: {type: array, items: {$ref: "#/components/schemas/Remark"}, description: What did not fit the record that it was imported from.}
        created: {type: string, format: date-time}
        updated: {type: string, format: date-time}
    Remark:
      type: object
      required: [code, says, finding]
      properties:
        code: {type: string, enum: [dropped, version, revenue, ending, site, illegal]}
        says: {type: string}
        finding: {type: boolean, description: "Whether the record contradicts its game. If not, this is only a notice."}
    Seat:
      type: object
      required: [id, name, bot]
      properties:
        id: {type: string, description: The player's id in actions.}
        name: {type: string}
        bot: {type: boolean}
        until: {type: string, enum: [turn, round], description: When the bot gives it back.}
        order: {type: string, description: "Its standing order, in words. Only its own player sees this."}
        order_stopped: {type: string, description: Why its last standing order stopped. Only its own player sees this.}
    You:
      description: What the request's tokens make it.
      type: object
      required: [seats, creator, awaited]
      properties:
        seats: {type: array, items: {type: string}, description: "The seats that it plays, with any of them that the bot has for now."}
        creator: {type: boolean}
        undeclared: {type: boolean, description: "It is the creator, who has not said which seats are theirs."}
        watcher: {type: boolean, description: It has the watchers' token.}
        awaited: {type: boolean, description: The game waits for its move or its answer.}
    Proposal:
      description: "An offer of a deal, or a request to undo or redo another person's move."
      type: object
      required: [id, kind, by, waiting, says, lines, yours, asks_you]
      properties:
        id: {type: integer}
        kind: {type: string, enum: [deal, undo, redo]}
        by: {type: string, description: The name of whoever proposed it.}
        waiting: {type: array, items: {type: string}, description: "The seats that have yet to accept. An empty id is the creator."}
        says: {type: string, description: One sentence.}
        lines: {type: array, items: {type: string}, description: "What it would add to the log or take from it: the first 20 lines."}
        yours: {type: boolean, description: The request may withdraw it.}
        asks_you: {type: boolean, description: The request may accept or decline it.}
    Answer:
      type: object
      required: [answer]
      properties:
        answer: {type: string, enum: [accept, decline, withdraw]}
        for: {type: string, description: "With the creator's token, another person's seat to answer for. The log shows it."}
    GameChange:
      type: object
      properties:
        public: {type: boolean}
        mine: {type: array, items: {type: string}, description: "All the seats that the creator plays, and whose secrets they see. The log shows a change."}
    LinkRequest:
      type: object
      required: [of]
      properties:
        of: {type: string, enum: [seat, watcher, creator]}
        seat: {type: string, description: "With `seat`, its id."}
    Link:
      type: object
      required: [game, token]
      properties:
        game: {$ref: "#/components/schemas/Game"}
        token: {type: string}
    Order:
      description: "A standing order. `pass` passes until something happens that the player should see. `buy` buys a company until it floats."
      type: object
      required: [kind]
      properties:
        kind: {type: string, enum: [pass, buy]}
        company: {type: string, description: With `buy`.}
    OrderOffer:
      description: A standing order that a seat could give now.
      type: object
      required: [seat, order, says]
      properties:
        seat: {type: string}
        order: {$ref: "#/components/schemas/Order"}
        says: {type: string}
    View:
      description: "All that some seats may see and do. If a rule goes wrong in listing the moves, there are none, and `fault` says why."
      type: object
      required: [game, at, state, position, displays, moves, nodes, orders, log, log_from, log_version, secrets, can_undo, can_redo]
      properties:
        game: {$ref: "#/components/schemas/Game"}
        at: {type: integer}
        state: {$ref: "#/components/schemas/State"}
        position: {$ref: "#/components/schemas/Position"}
        displays: {type: array, items: {$ref: "#/components/schemas/Display"}}
        moves: {type: array, items: {$ref: "#/components/schemas/Move"}, description: "Those that the seats may make or offer. The creator gets every seat's, unless there are `secrets`. A past position has none."}
        fault: {$ref: "#/components/schemas/Problem"}
        nodes: {type: array, items: {$ref: "#/components/schemas/Node"}, description: "The stops of the map, if any of the `moves` has a city or routes."}
        orders: {type: array, items: {$ref: "#/components/schemas/OrderOffer"}}
        log: {type: array, items: {$ref: "#/components/schemas/Line"}}
        log_from: {type: integer, description: "`log` has every line whose `action` is this or more. It is 0 for the whole log."}
        log_version: {type: string, description: "While it stays the same, the lines before `log_from` are as they were in earlier views."}
        secrets: {type: boolean, description: The rules now keep something from these seats.}
        can_undo: {type: boolean}
        can_redo: {type: boolean}
    Line:
      description: "A line of the log. A `move` is what somebody did, and an `event` something else that a player would name, such as rusting. The `effect` lines after either are its details. A `notice` is about the table, such as an undo, and an `alert` is a notice that every seat should see."
      type: object
      required: [action, kind, text]
      properties:
        action: {type: integer, description: "The action that it belongs to or follows, or 0."}
        kind: {type: string, enum: [heading, move, event, effect, message, notice, alert]}
        text: {type: string}
        player: {type: string, description: "For a move or a message, the player who decided on it."}
        caution: {type: boolean, description: "It is an event that a player should be told of beforehand, such as a loan or a forced sale."}
        rule: {$ref: "#/components/schemas/Rule"}
        secret: {type: boolean, description: It stands in for a move that the request may not know.}
        correction: {type: boolean, description: "It is a move of the referee's, and ends with the reason."}
        id: {type: integer, description: "A notice or an alert has one, which rises through the game."}
    Display:
      description: Something that the title asks to have shown. They come in the title's order.
      type: object
      required: [label, says, place, of, value, things]
      properties:
        label: {type: string}
        says: {type: string}
        place: {type: string, enum: [table, decision, ending, order], description: "`table` is beside what it is `of`, or else on the table. `decision` is with the moves, for every viewer. `ending` says how the game ends. `order` is not shown: its `things` are the companies in operating order."}
        of: {type: array, items: {$ref: "#/components/schemas/Thing"}, description: "What it belongs to: nothing, one thing or two."}
        value: {type: string, description: "In words. It is empty where the label says it all, as in Priority deal."}
        number: {type: integer, description: "The value as a number, to sort by, if it is one."}
        things: {type: array, items: {$ref: "#/components/schemas/Thing"}, description: "The components that the value names, if it is one or a list of them."}
        urgent: {type: boolean, description: "It should stand out, as when the end has been triggered."}
    RunAccount:
      description: How a run's revenue adds up.
      type: object
      required: [routes, extra, revenue]
      properties:
        routes: {type: array, items: {$ref: "#/components/schemas/RouteAccount"}}
        extra: {type: integer, description: What the run earns apart from any route.}
        revenue: {type: integer}
    RouteAccount:
      type: object
      required: [train, stops, bonuses, revenue, subsidy]
      properties:
        train: {type: string, description: The card's id.}
        stops: {type: array, items: {$ref: "#/components/schemas/Amount"}, description: "In order, each at its value."}
        bonuses: {type: array, items: {$ref: "#/components/schemas/Amount"}, description: "With the stops they add up to the revenue. One is below 0 if not all stops are paid for."}
        revenue: {type: integer}
        subsidy: {type: integer}
    Amount:
      type: object
      required: [name, amount]
      properties:
        name: {type: string, description: "A stop's name, or a bonus's sentence."}
        amount: {type: integer}
    WhyNot:
      description: "Why no move is on offer at a place. If one is, `says` is empty."
      type: object
      required: [revision, at, says]
      properties:
        revision: {type: integer}
        at: {type: integer}
        says: {type: string}
        rule: {$ref: "#/components/schemas/Rule"}
    Thing:
      type: object
      required: [kind, id, name]
      properties:
        kind: {type: string, description: "Such as player, company, private or hex."}
        id: {type: string}
        name: {type: string}
    Rewind:
      description: What an undo or a redo would do.
      type: object
      required: [revision, moves, lines, needs]
      properties:
        revision: {type: integer}
        moves: {type: integer, description: How many it would take back or make again.}
        lines: {type: array, items: {type: string}, description: The first 20 of their lines in the log.}
        needs: {type: array, items: {type: string}, description: The names of those who would have to agree.}
    Upgrade:
      description: What an upgrade would change.
      type: object
      required: [digest, newer, changes]
      properties:
        digest: {type: string, description: The version in service.}
        newer: {type: boolean, description: It is not the game's version.}
        changes: {type: array, items: {type: string}, description: "Each difference in cash, prices, holdings or whose turn it is."}
    SeatRequest:
      type: object
      required: [bot]
      properties:
        bot: {type: boolean}
        until: {type: string, enum: [turn, round, game], description: "The seat comes back after this turn (or its next), this round, or by default never."}
    ActRequest:
      type: object
      required: [revision, action]
      properties:
        revision: {type: integer, description: That of the position which the action answers.}
        for: {type: string, description: "With the creator's token, another person's seat to act for. The log shows it."}
        action: {$ref: "#/components/schemas/Action"}
    Acted:
      description: "The action is as it was recorded, with any automatic ones."
      type: object
      required: [game, action]
      properties:
        game: {$ref: "#/components/schemas/Game"}
        action: {$ref: "#/components/schemas/Action"}
    Correction:
      description: "A change made by hand. Each kind has its own fields, and any other is refused. Ids are those of `Correctable`; an entity's role may be left out where only one has the id."
      type: object
      required: [kind, reason]
      properties:
        kind:
          type: string
          enum: [pay, certificate, train, private, token, price, president, close, lay, lift, phase, variable, rule, end]
        reason: {type: string, description: "One line of plain text, of at most 300 characters, which everyone sees."}
        what: {type: string, description: "The certificate, train, private, token, company, tile, phase, variable or rule. For `end`, it is step, turn or round."}
        from: {type: string, description: "Who pays, or the hex whose tile is lifted."}
        to: {type: string, description: "Who is paid or gets it, or the cell or the hex. A train can go to `nobody`, and a token to a city, `charter` or `company:ID`."}
        side: {type: string, description: The side of a train card that is to be up.}
        amount: {type: integer}
        rotation: {type: integer, description: "Of a tile, from 0 to 5."}
        of: {type: array, items: {type: string}, description: "The owners of a variable, or the arguments of a rule."}
        value: {type: array, items: {type: string}, description: "A variable's one value, or the items of a list. Without any, it is 0, false, empty or nobody."}
        extra: {type: boolean, description: A token gets a slot of its own.}
        alone: {type: boolean, description: "Leaves out what the title would have follow, such as a new president, a float, rusting and triggers."}
    CorrectRequest:
      type: object
      required: [revision, correction]
      properties:
        revision: {type: integer, description: That of the position which is corrected.}
        correction: {$ref: "#/components/schemas/Correction"}
    CorrectionTrial:
      type: object
      required: [correction]
      properties:
        correction: {$ref: "#/components/schemas/Correction"}
    Correctable:
      type: object
      required: [revision, at, pieces, variables, rules]
      properties:
        revision: {type: integer}
        at: {type: integer}
        pieces:
          description: "Those of each sort: entity, player, company, private, certificate, train, train_type, token, hex, stop, city, tile, cell and phase."
          type: object
          additionalProperties: {type: array, items: {$ref: "#/components/schemas/Piece"}}
        variables: {type: array, items: {$ref: "#/components/schemas/Form"}}
        rules: {type: array, items: {$ref: "#/components/schemas/Form"}, description: "The helpers that have effects. A title with secrets lists none."}
    Piece:
      type: object
      required: [id, label]
      properties:
        id: {type: string}
        label: {type: string}
        group: {type: string, description: What like pieces are listed under.}
        gone: {type: boolean, description: "It has closed or left play, or no copy of the tile is left."}
        hex: {type: string, description: Where a stop or a placed token is.}
        stop: {type: integer}
    Form:
      description: "A variable or a rule, with what a correction gives in `of` and `value`."
      type: object
      required: [name, says, of]
      properties:
        name: {type: string}
        says: {type: string}
        of: {type: array, items: {$ref: "#/components/schemas/Blank"}}
        value: {$ref: "#/components/schemas/Blank"}
        secret: {type: boolean}
    Blank:
      type: object
      required: [name, sort]
      properties:
        name: {type: string}
        sort: {type: string, description: "int, bool, string, or a sort of piece."}
        list: {type: boolean}
    UndoRequest:
      type: object
      required: [revision]
      properties:
        revision: {type: integer}
        to: {type: integer, description: "How many actions stay. The default takes back the request's own last move, and all that followed."}
    RedoRequest:
      type: object
      required: [revision]
      properties:
        revision: {type: integer}
    TrialRequest:
      type: object
      required: [action]
      properties:
        action: {$ref: "#/components/schemas/Action"}
    Trial:
      description: "The action as it would be recorded, with each route's revenue, the lines that it would add to the log, and the state after it."
      type: object
      required: [revision, at, action, lines, log, state]
      properties:
        revision: {type: integer}
        at: {type: integer}
        action: {$ref: "#/components/schemas/Action"}
        lines: {type: array, items: {type: string}}
        log: {type: array, items: {$ref: "#/components/schemas/Line"}, description: The same lines with their kinds.}
        run: {$ref: "#/components/schemas/RunAccount"}
        state: {$ref: "#/components/schemas/State"}
    Action:
      description: "An action in the format of 18xx.games, where `company` means a private. Its other fields depend on its type, and a title may add its own."
      type: object
      additionalProperties: true
      required: [type, entity, entity_type]
      properties:
        type: {type: string}
        entity: {$ref: "#/components/schemas/Id"}
        entity_type: {type: string, description: "One of player, corporation, minor and company. A correction has referee here and in `entity`, and the fields of a `Correction`."}
        id: {type: integer, description: "Its number in the game, from 1. The server sets it."}
        round: {type: string, description: "The label of its round, in a record with implied passes. An import drops it."}
        company: {$ref: "#/components/schemas/Id"}
        corporation: {$ref: "#/components/schemas/Id"}
        shares: {type: array, items: {$ref: "#/components/schemas/Id"}}
        percent: {type: integer}
        share_price: {$ref: "#/components/schemas/Id"}
        hex: {type: string}
        tile: {type: string}
        rotation: {type: integer}
        city: {type: string}
        slot: {type: integer}
        tokener: {$ref: "#/components/schemas/Id"}
        routes: {type: array, items: {$ref: "#/components/schemas/Route"}}
        extra_revenue: {type: integer}
        subsidy: {type: integer}
        revenue: {type: integer}
        kind: {type: string}
        train: {type: string}
        price: {type: integer}
        variant: {$ref: "#/components/schemas/Id"}
        exchange: {type: string}
        description: {$ref: "#/components/schemas/Id"}
        cost: {type: integer}
        amount: {type: integer}
        target: {$ref: "#/components/schemas/Id"}
        choice: {$ref: "#/components/schemas/Choice"}
        message: {type: string}
        reason: {description: "As in a `Correction`, or a title's own field."}
        what: {description: "As in a `Correction`, or a title's own field."}
        from: {description: "As in a `Correction`, or a title's own field."}
        to: {description: "As in a `Correction`, or a title's own field."}
        side: {description: "As in a `Correction`, or a title's own field."}
        of: {description: "As in a `Correction`, or a title's own field."}
        value: {description: "As in a `Correction`, or a title's own field."}
        extra: {description: "As in a `Correction`, or a title's own field."}
        alone: {description: "As in a `Correction`, or a title's own field."}
        auto_actions: {type: array, items: {$ref: "#/components/schemas/Action"}}
    Route:
      type: object
      required: [train]
      properties:
        train: {type: string}
        connections: {type: array, items: {type: array, items: {type: string}}, description: "For each pair of consecutive stops, the hexes passed."}
        hexes: {type: array, items: {type: string}}
        revenue: {type: integer}
        revenue_str: {type: string}
        nodes: {type: array, items: {type: string}}
    Record:
      type: object
      required: [title, players, settings, status, result, trestle, actions]
      properties:
        title: {type: string}
        players: {type: array, items: {$ref: "#/components/schemas/RecordPlayer"}}
        settings: {$ref: "#/components/schemas/RecordSettings"}
        status: {type: string, enum: ["active", "finished"]}
        result: {type: object, additionalProperties: {type: integer}}
        game_end_reason: {type: string}
        trestle: {$ref: "#/components/schemas/RecordOrigin"}
        actions: {type: array, items: {$ref: "#/components/schemas/Action"}}
    RecordPlayer:
      type: object
      required: [id, name]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        name: {type: string}
    RecordSettings:
      type: object
      required: [seed, optional_rules]
      properties:
        seed: {$ref: "#/components/schemas/Id"}
        optional_rules: {type: array, items: {type: string}}
        corrections: {type: boolean, description: "The game takes a referee's corrections."}
    RecordOrigin:
      type: object
      required: [format, digest]
      properties:
        format: {type: integer}
        digest: {type: string}
        unchecked_revenue: {type: boolean, description: The game was imported with revenues that have no routes.}
    MovesView:
      type: object
      required: [revision, at, moves]
      properties:
        revision: {type: integer}
        at: {type: integer}
        moves: {type: array, items: {$ref: "#/components/schemas/Move"}}
    Move:
      description: "A run is the best one, and an open amount is at its least value."
      type: object
      required: [name, says, action]
      properties:
        name: {type: string}
        says: {type: string}
        action: {$ref: "#/components/schemas/Action"}
        range: {$ref: "#/components/schemas/Range"}
        heading: {type: string, description: "A few words for all the options of this move, such as Buy a train."}
        label: {type: string, description: "What this option does and costs, for its button. It leaves out an open amount."}
        run: {$ref: "#/components/schemas/RunAccount"}
        seat: {type: string, description: "Who may make it. If absent, any seat may."}
        consent: {type: string, description: "Another seat whose agreement it needs, and which may offer it too."}
    Range:
      description: The values that an open amount may take.
      type: object
      required: [field, min, max, step]
      properties:
        field: {type: string}
        min: {type: integer}
        max: {type: integer}
        step: {type: integer}
    RunView:
      type: object
      required: [revision, at, run]
      properties:
        revision: {type: integer}
        at: {type: integer}
        run: {$ref: "#/components/schemas/Run"}
    Run:
      type: object
      required: [action, revenue, optimal, bound]
      properties:
        action: {$ref: "#/components/schemas/Action"}
        revenue: {type: integer}
        optimal: {type: boolean}
        bound: {type: integer, description: No run earns more than this.}
    LogView:
      type: object
      required: [revision, at, lines]
      properties:
        revision: {type: integer}
        at: {type: integer}
        lines: {type: array, items: {type: string}}
    ScenarioView:
      type: object
      required: [revision, at, file, text]
      properties:
        revision: {type: integer}
        at: {type: integer}
        file: {type: string, description: A name to save it under.}
        text: {type: string}
    ActionIds:
      type: object
      required: [revision, at, ids]
      properties:
        revision: {type: integer}
        at: {type: integer}
        ids: {type: array, items: {type: integer}}
    Explanation:
      type: object
      required: [revision, at, action, why, reasons]
      properties:
        revision: {type: integer}
        at: {type: integer}
        action: {$ref: "#/components/schemas/Action"}
        why: {$ref: "#/components/schemas/Why"}
        reasons: {type: array, items: {$ref: "#/components/schemas/Reason"}}
    Why:
      description: "An action in the log's words, and what came of it, most important first."
      type: object
      required: [text, outcomes]
      properties:
        text: {type: string}
        move: {$ref: "#/components/schemas/Rule"}
        outcomes: {type: array, items: {$ref: "#/components/schemas/Outcome"}}
    Outcome:
      type: object
      required: [topic, text, because, details]
      properties:
        topic: {type: string, enum: [refusal, ending, revenue, phase, president, price, closing, event, limits, payment, rule, stakes, automatic, round, next, transfer, map]}
        text: {type: string}
        because: {type: array, items: {$ref: "#/components/schemas/Citation"}}
        details: {type: array, items: {$ref: "#/components/schemas/Outcome"}}
    Citation:
      description: "The sentence of a rule. That of a constant or a variable ends with the value that was read."
      type: object
      required: [text, rule]
      properties:
        text: {type: string}
        rule: {$ref: "#/components/schemas/Rule"}
    Reason:
      description: "An expression that was evaluated, or an effect."
      type: object
      required: [depth, rule, pos, expression, inputs, value, effect]
      properties:
        depth: {type: integer}
        rule: {$ref: "#/components/schemas/Rule"}
        pos: {$ref: "#/components/schemas/Pos"}
        expression: {type: string}
        inputs: {type: array, items: {$ref: "#/components/schemas/NamedValue"}}
        value: {type: string}
        effect: {type: boolean}
    NamedValue:
      type: object
      required: [name, value]
      properties:
        name: {type: string}
        value: {type: string}
    StateView:
      type: object
      required: [revision, at, state]
      properties:
        revision: {type: integer}
        at: {type: integer}
        state: {$ref: "#/components/schemas/State"}
    State:
      type: object
      required: [phase, players, companies, tiles]
      properties:
        phase: {type: string}
        round: {type: string}
        acting: {type: string}
        bank: {type: integer, description: Left out where the bank has no limit.}
        players: {type: object, additionalProperties: {$ref: "#/components/schemas/PlayerState"}}
        companies: {type: object, additionalProperties: {$ref: "#/components/schemas/CompanyState"}}
        privates:
          type: object
          description: The privates that hold cash or shares of their own.
          additionalProperties:
            type: object
            required: [cash]
            properties:
              cash: {type: integer}
              shares: {type: object, additionalProperties: {type: integer}}
        tiles: {type: object, additionalProperties: {type: string}, description: "By hex, name/rotation."}
        result: {type: object, additionalProperties: {type: integer}}
    PlayerState:
      type: object
      required: [cash, shares, privates]
      description: It may also have a title's own figures, which are integers.
      additionalProperties: {type: integer}
      properties:
        cash: {type: integer}
        debt: {type: integer}
        shares: {type: object, additionalProperties: {type: integer}, description: Percentages by company.}
        privates: {type: array, items: {type: string}}
    CompanyState:
      type: object
      required: [cash, pool, trains, tokens]
      description: It may also have a title's own figures, which are integers, such as `loans`.
      additionalProperties: {type: integer}
      properties:
        cash: {type: integer}
        price: {type: integer}
        president: {type: string}
        pool: {type: integer}
        trains: {type: array, items: {type: string}}
        tokens: {type: array, items: {type: string}}
        privates: {type: array, items: {type: string}}
    NetworkView:
      type: object
      required: [revision, at, nodes]
      properties:
        revision: {type: integer}
        at: {type: integer}
        nodes: {type: array, items: {$ref: "#/components/schemas/Node"}}
    Node:
      type: object
      required: [id, hex, stop, legs]
      properties:
        id: {type: string}
        city: {type: string}
        hex: {type: string}
        stop: {type: integer}
        legs: {type: array, items: {$ref: "#/components/schemas/Leg"}}
    Leg:
      type: object
      required: [to, connection]
      properties:
        to: {type: string}
        connection: {type: array, items: {type: string}}
    PositionView:
      type: object
      required: [revision, at, position]
      properties:
        revision: {type: integer}
        at: {type: integer}
        position: {$ref: "#/components/schemas/Position"}
    Position:
      type: object
      required: [seats, charters, privates, trains, laid, supply, tokens, reservations, notes]
      properties:
        step: {type: string}
        step_says: {type: string}
        decider: {type: string}
        end_reason: {type: string}
        seats: {type: array, items: {$ref: "#/components/schemas/TableSeat"}}
        charters: {type: array, items: {$ref: "#/components/schemas/Charter"}}
        privates: {type: array, items: {$ref: "#/components/schemas/Owned"}}
        trains: {type: array, items: {$ref: "#/components/schemas/Owned"}}
        laid: {type: array, items: {$ref: "#/components/schemas/Laid"}}
        supply: {type: array, items: {$ref: "#/components/schemas/Stock"}}
        tokens: {type: array, items: {$ref: "#/components/schemas/Token"}}
        reservations: {type: array, items: {$ref: "#/components/schemas/Reservation"}}
        printed_money: {type: integer, description: What rules have brought in from outside the game.}
        added_slots:
          type: array
          description: The slots that rules have added to cities.
          items: {type: object, required: [hex, stop], properties: {hex: {type: string}, stop: {type: integer}}}
        notes: {type: array, items: {$ref: "#/components/schemas/Note"}}
    TableSeat:
      type: object
      required: [id, name, cash, worth]
      properties:
        id: {type: string}
        name: {type: string}
        cash: {type: integer}
        worth: {type: integer}
        dummy: {type: boolean}
        out: {type: boolean}
    Charter:
      type: object
      required: [id, cash, price, arrival, certificates, tokens]
      properties:
        id: {type: string}
        cash: {type: integer}
        president: {type: string}
        cell: {type: string}
        price: {type: integer}
        arrival: {type: integer}
        certificates: {type: array, items: {$ref: "#/components/schemas/Certificate"}}
        tokens: {type: array, items: {type: integer}}
    Certificate:
      type: object
      required: [id, percent, holder]
      properties:
        id: {type: string}
        percent: {type: integer}
        holder: {$ref: "#/components/schemas/Holder"}
        reserved: {type: boolean}
    Holder:
      type: object
      required: [role, id]
      properties:
        role: {type: string}
        id: {type: string}
    Owned:
      type: object
      required: [id, name, holder]
      properties:
        id: {type: string}
        name: {type: string}
        holder: {$ref: "#/components/schemas/Holder"}
    Laid:
      type: object
      required: [hex, tile, id, rotation]
      properties:
        hex: {type: string}
        tile: {type: string}
        id: {type: string}
        rotation: {type: integer}
    Stock:
      type: object
      required: [tile, left]
      properties:
        tile: {type: string}
        left: {type: integer}
    Token:
      type: object
      required: [company, hex, stop, slot]
      properties:
        company: {type: string}
        hex: {type: string}
        stop: {type: integer}
        slot: {type: integer}
        extra: {type: boolean}
    Reservation:
      type: object
      required: [for, hex, stop]
      properties:
        for: {type: string}
        hex: {type: string}
        stop: {type: integer}
    Note:
      description: A variable of the title that does not have its first value.
      type: object
      required: [name, says, of, value]
      properties:
        name: {type: string}
        says: {type: string}
        pos: {$ref: "#/components/schemas/Pos"}
        of: {type: array, items: {type: string}}
        value: {type: string}
    EntriesView:
      type: object
      required: [title, digest, setup, entries]
      properties:
        title: {type: string}
        digest: {type: string}
        setup: {$ref: "#/components/schemas/Setup"}
        entries: {type: array, items: {$ref: "#/components/schemas/Entry"}}
    Entry:
      type: object
      required: [table, key, layer, pos, fields]
      properties:
        table: {type: string}
        key: {type: string}
        says: {type: string}
        layer: {type: string}
        pos: {$ref: "#/components/schemas/Pos"}
        fields: {type: array, items: {$ref: "#/components/schemas/NamedValue"}}
    ComponentsView:
      type: object
      required: [title, digest, setup, components]
      properties:
        title: {type: string}
        digest: {type: string}
        setup: {$ref: "#/components/schemas/Setup"}
        components: {$ref: "#/components/schemas/Components"}
    Components:
      type: object
      required: [currency, bank, starting_cash, certificate_limit, pointy, lettered_rows, hexes, tiles, market, marks, trains, phases, companies, privates]
      properties:
        currency: {type: string}
        bank: {type: integer}
        unlimited_bank: {type: boolean}
        starting_cash: {type: integer}
        certificate_limit: {type: integer}
        pointy: {type: boolean}
        lettered_rows: {type: boolean}
        hexes: {type: array, items: {$ref: "#/components/schemas/Hex"}}
        tiles: {type: array, items: {$ref: "#/components/schemas/Design"}}
        market: {type: array, items: {$ref: "#/components/schemas/Cell"}}
        marks: {type: array, items: {$ref: "#/components/schemas/Mark"}}
        trains: {type: array, items: {$ref: "#/components/schemas/Train"}}
        phases: {type: array, items: {$ref: "#/components/schemas/Phase"}}
        companies: {type: array, items: {$ref: "#/components/schemas/Company"}}
        privates: {type: array, items: {$ref: "#/components/schemas/Private"}}
    Hex:
      type: object
      required: [id, x, "y", printed, data]
      properties:
        id: {type: string}
        name: {type: string}
        x: {type: integer}
        "y": {type: integer}
        printed: {$ref: "#/components/schemas/Tile"}
        data: {type: array, items: {$ref: "#/components/schemas/Datum"}}
    Tile:
      type: object
      required: [name, color, stops, paths, labels, terrain, borders, stubs, icons]
      properties:
        name: {type: string}
        color: {type: string}
        stops: {type: array, items: {$ref: "#/components/schemas/Stop"}}
        paths: {type: array, items: {$ref: "#/components/schemas/Path"}}
        labels: {type: array, items: {type: string}}
        future_label: {type: string}
        future_color: {type: string}
        terrain: {type: array, items: {$ref: "#/components/schemas/Terrain"}}
        borders: {type: array, items: {$ref: "#/components/schemas/Border"}}
        stubs: {type: array, items: {type: integer}}
        icons: {type: array, items: {$ref: "#/components/schemas/Icon"}}
    Design:
      description: A Tile in the supply.
      type: object
      required: [name, color, stops, paths, labels, terrain, borders, stubs, icons, count, upgrades, data]
      properties:
        name: {type: string}
        color: {type: string}
        stops: {type: array, items: {$ref: "#/components/schemas/Stop"}}
        paths: {type: array, items: {$ref: "#/components/schemas/Path"}}
        labels: {type: array, items: {type: string}}
        future_label: {type: string}
        future_color: {type: string}
        terrain: {type: array, items: {$ref: "#/components/schemas/Terrain"}}
        borders: {type: array, items: {$ref: "#/components/schemas/Border"}}
        stubs: {type: array, items: {type: integer}}
        icons: {type: array, items: {$ref: "#/components/schemas/Icon"}}
        count: {type: integer}
        upgrades: {type: array, items: {type: string}}
        data: {type: array, items: {$ref: "#/components/schemas/Datum"}}
    Stop:
      type: object
      required: [number, kind, slots, revenue, groups]
      properties:
        number: {type: integer}
        kind: {type: string}
        slots: {type: integer}
        revenue: {type: array, items: {$ref: "#/components/schemas/Revenue"}}
        groups: {type: array, items: {type: string}}
        hidden: {type: boolean}
        towards: {type: string}
        format: {type: string}
    Revenue:
      type: object
      required: [amount]
      properties:
        when: {type: string}
        amount: {type: integer}
    Path:
      type: object
      required: [a, b, gauge]
      properties:
        a: {$ref: "#/components/schemas/End"}
        b: {$ref: "#/components/schemas/End"}
        gauge: {type: string}
        terminal: {type: boolean}
    End:
      type: object
      required: [kind, index]
      properties:
        kind: {type: string}
        index: {type: integer}
        lane: {type: integer}
        lanes: {type: integer}
    Terrain:
      type: object
      required: [cost, types]
      properties:
        cost: {type: integer}
        types: {type: array, items: {type: string}}
    Border:
      type: object
      required: [edge, type]
      properties:
        edge: {type: integer}
        type: {type: string}
        cost: {type: integer}
        color: {type: string}
    Mark:
      type: object
      required: [name, letter, says]
      properties:
        name: {type: string}
        letter: {type: string}
        says: {type: string}
        color: {type: string}
    Icon:
      type: object
      required: [name]
      properties:
        name: {type: string}
        sticky: {type: boolean}
    Cell:
      type: object
      required: [id, price, row, column, marks]
      properties:
        id: {type: string}
        price: {type: integer}
        row: {type: integer}
        column: {type: integer}
        marks: {type: array, items: {type: string}}
    Train:
      type: object
      required: [name, price, distance, gauge, card, count, rusts_on, obsolete_on, trade_ins, data]
      properties:
        name: {type: string}
        price: {type: integer}
        distance: {type: string}
        gauge: {type: string}
        card: {type: string}
        count: {type: integer}
        available_in: {type: string}
        rusts_on: {type: array, items: {type: string}}
        obsolete_on: {type: array, items: {type: string}}
        trade_ins: {type: array, items: {$ref: "#/components/schemas/TradeIn"}}
        data: {type: array, items: {$ref: "#/components/schemas/Datum"}}
    TradeIn:
      type: object
      required: [train, discount]
      properties:
        train: {type: string}
        discount: {type: integer}
    Phase:
      type: object
      required: [name, "on", train_limits, colors, operating_rounds, data]
      properties:
        name: {type: string}
        "on": {type: array, items: {type: string}}
        train_limits: {type: array, items: {$ref: "#/components/schemas/TrainLimit"}}
        colors: {type: array, items: {type: string}}
        operating_rounds: {type: integer}
        data: {type: array, items: {$ref: "#/components/schemas/Datum"}}
    TrainLimit:
      type: object
      required: [limit]
      properties:
        kind: {type: string}
        limit: {type: integer}
    Company:
      type: object
      required: [id, name, kind, tokens, shares, share, data]
      properties:
        id: {type: string}
        name: {type: string}
        kind: {type: string}
        color: {type: string}
        tokens: {type: array, items: {type: integer}}
        shares: {type: array, items: {type: integer}}
        share: {type: integer}
        home: {type: string}
        data: {type: array, items: {$ref: "#/components/schemas/Datum"}}
    Private:
      type: object
      required: [id, name, value, income, data]
      properties:
        id: {type: string}
        name: {type: string}
        kind: {type: string}
        says: {type: string, description: What it does besides paying its income.}
        value: {type: integer}
        income: {type: integer}
        data: {type: array, items: {$ref: "#/components/schemas/Datum"}}
    Datum:
      description: A component's own value for a constant.
      type: object
      required: [name, says, value]
      properties:
        name: {type: string}
        says: {type: string}
        value: {type: string}
        hexes: {type: array, items: {type: string}}
    Id: {description: "An id, which records write as a string or a number.", oneOf: [{type: string}, {type: integer}]}
    Choice: {description: "One word, or several under keys.", oneOf: [{$ref: "#/components/schemas/Id"}, {type: object, additionalProperties: {$ref: "#/components/schemas/Id"}}]}
