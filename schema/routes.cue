package schema

// A route rule has one of `count`, `ends`, `only_ends` and `distinct`, which read `company`, `train` and `stop`.
#RouteRule: {
	// The rule, which is the reason given for a refusal.
	says!: #Sentence
	// The companies and trains that it applies to. The default is all.
	when?: #CEL
	// The stops to count against `min` and `max`.
	count?: #CEL
	// The fewest such stops that a route may visit.
	min?: int & >=0
	// The most such stops that a route may visit.
	max?: int & >=0
	// What must hold of both ends of a route.
	ends?: #CEL
	// The stops that a route may begin or end at, but not pass through.
	only_ends?: #CEL
	// A list of words for each stop. No two stops of a route may share one.
	distinct?: #CEL
}

// A bonus adds to revenue. Its expressions read `company`, and with `per: "route"` also `train`.
#Bonus: {
	// The rule.
	says!: #Sentence
	// Whether each route that qualifies earns it, or the run earns it once. The default is "route".
	per?: "route" | "run"
	// When it is on offer. The default is always.
	when?: #CEL
	// Lists of hexes. A route qualifies if it includes a hex of each list.
	touches?: [...#CEL]
	// What it pays.
	amount!: #CEL
	// Whether a run's bonus is recorded as `extra_revenue`, and not with the first route that qualifies.
	extra?: bool
}

// An allowance lets a train visit some stops of the listed kinds.
#Allowance: {
	// The kinds of stop that it covers.
	stops!: [..."city" | "town" | "offboard"]
	// How many of them a route may visit.
	visit!: #Count
	// How many of those pay. The default is all.
	pay?: int & >=0
}
