// Package route judges routes and finds the best run.
//
// It knows track, and trains as a list of declared terms: what each stop is worth, which stops
// count against which limits, and which bonuses there are. It knows nothing of companies or CEL.
// The same Train judges a recorded route and bounds the search, so the two cannot disagree.
//
// # The search
//
// The best run is a weighted set packing: at most one route for each train, and no two routes that
// share a resource, which is a stretch of track.
//
//  1. Each train looks for the stops within its reach (scout.go), which makes a graph of stops and arcs (graph.go,
//     resources.go). Trains that are alike form a fleet, with a subgraph of its own (fleet.go, subgraph.go).
//  2. A small position is solved by enumerating every route (enumerate.go), and packing the routes
//     by branch and bound (packing.go).
//  3. A large one is bounded by Lagrangian relaxation (relaxation.go). Each resource gets a multiplier,
//     and each fleet takes the route with the best net score, which is its score less the multipliers
//     of what it uses. Those net scores and all the multipliers add up to an upper bound. Subgradient
//     steps lower it, while the routes met on the way are packed into an incumbent run.
//  4. A run that beats the incumbent can use only routes whose net score is within the duality gap of
//     their fleet's best. Those are enumerated and packed, which proves the answer. Two trains need
//     only half the gap (pairing.go).
//
// The enumeration is a depth-first branch and bound of its own. A partial route is pruned by the best
// walk within its reach (walks.go), by the richest stops left (bound.go), or by a no-good: a bound
// learnt from an earlier branch that met the same obstacles (nogoods.go).
//
// # Intricate trains
//
// Running totals cannot price a share of a route, a bonus at paid stops or a rule that binds only some routes. The fleet
// of such a train is pruned by a linear upper bound (worth.go), and each route that survives is priced by the judge's own
// code from tables (offers.go). A bonus that one route of the run gets is searched by cases (awards.go).
//
// # Dense boards
//
// Junctions, and stops that take no reach, can give millions of routes that earn the same. If listing has no proof after
// a short try, the run is stated as an integer program over stretches of track (network.go, model.go). That is solved by
// branch and cut (branching.go, loops.go, rounding.go) on a dual simplex method (simplex.go, pivots.go) with a sparse LU
// factorisation (factors.go, elimination.go). Trains that do not compete for track are first searched apart (layers.go).
//
// A search builds all that it uses, and passes on nothing but spare memory. Its budget counts steps, so the answer
// and the work depend on the Problem and the Map alone.
package route
