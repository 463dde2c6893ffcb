package schema

// A route rule has one of `count`, `ends`, `only_ends`, `distinct`, `paid_first` and `exclusive`, which read `company`, `train` and
// `stop`, or else one of `separate_track`, `one_route` and `also_visits`.
#RouteRule: {
	// The rule, which is the reason given for a refusal.
	says!: #Sentence
	// The companies and trains that it applies to. The default is all.
	when?: #CEL
	// Lists of hexes, of stops or of borders, which read `company` and `train`. `count`, `ends`, `only_ends` or `distinct` then binds
	// only a route that includes one of each list.
	touches?: [...#CEL]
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
	// The stops that a train is paid for before any others, if it visits more than it is paid for.
	paid_first?: #CEL
	// The stops that only one of the trains that it applies to may visit in a run.
	exclusive?: #CEL
	// Whether the trains that it applies to may use the track of other trains, though not each other's.
	separate_track?: bool
	// Whether only one of the trains that it applies to may run a route that meets its `touches`.
	one_route?: bool
	// Allowances that the trains it applies to have besides those of their `distance`.
	also_visits?: [...#Allowance]
}

// A bonus adds an `amount` or a `percent` to revenue. Its expressions read `company`. All but `touches` also read `train`, unless it
// is `per: "run"`.
#Bonus: {
	// The rule.
	says!: #Sentence
	// Who earns it: each "route" that qualifies, which is the default; the "one_route" of those to which it adds most, or from which
	// it takes least; or the "run", once, which takes only a plain `amount`.
	per?: "route" | "one_route" | "run"
	// When it is on offer. The default is always.
	when?: #CEL
	// Lists of hexes or of stops. A route qualifies if it includes one of each list.
	touches?: [...#CEL]
	// What it pays.
	amount?: #CEL
	// The stops of the route for each of which it pays `amount`. Both read `stop`.
	each_stop?: #CEL
	// The hexes of the route, with or without a stop, for each of which it pays `amount`. Both read `hex`.
	each_hex?: #CEL
	// The percentage of the route's revenue that it pays. -100 takes all of it away.
	percent?: #CEL
	// What `percent` pays is rounded down to a multiple of this. The default is 1.
	round_down?: int & >=1 & <=1000000
	// Whether `touches` and `each_stop` see only the stops that the train is paid for. It then chooses them with the bonus included.
	paid?: bool
	// A string. Of routes that tie for a "one_route" bonus, the one whose string sorts last gets it, and then the last in the run.
	tie?: #CEL
	// Whether a run's bonus is recorded as `extra_revenue`, and not with the first route that qualifies.
	extra?: bool
	// The bonus that it is another way to reckon. A run whose recorded revenues are wrong by that one is accepted if they are right by
	// those that name it here. No other run earns it.
	instead_of?: #Name
	// Its line in the log, if it is a plain `amount` for each route or for the run. It reads `company` and the `amount` earned.
	tells?: #Wording
}

// An allowance lets a train visit some stops of the listed kinds.
#Allowance: {
	// The kinds of stop that it covers.
	stops!: [..."city" | "town" | "offboard"]
	// How many of them a route may visit.
	visit!: #Count
	// How many of those pay. The default is all.
	pay?: int & >=0
	// What the value of those stops is multiplied by, besides the train's own `multiplier`. The default is 1.
	multiplier?: int & >=1 & <=100
}
