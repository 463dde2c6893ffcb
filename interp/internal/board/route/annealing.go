package route

import (
	"math/rand/v2"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// annealing looks for good runs by local search. It proves nothing, but where track is dense it finds the best run long
// before branching would, and leaves that only the proof.
//
// A move cuts a route up, perhaps adds a prize, and joins the pieces by the shortest free track. A move that loses is kept
// if it loses less than a threshold, which falls to 0.
type annealing struct {
	search  *search
	random  *rand.Rand
	drivers []*driver
	guided  bool // the move keeps to track that the linear program uses
	// best has the greatest score of the runs so far, and richest has earned most.
	best, richest draft
	taken         []bool // by row of the model: the track that a move may not use
}

// driver makes the routes of one train.
type driver struct {
	*routeModel
	terms   Train // with tables for its terms, since a title's expressions are slow
	targets []int // the points that are worth going to
	closed  []bool
	by      []linkEnd // how the last search reached each point
	queue   []linkEnd
}

// draft is a run, by driver. Each route is the ends by which it enters its links.
type draft struct {
	routes        [][]linkEnd
	judged        []Judged
	earned, score int64 // the score has a little taken off for length
}

func newAnnealing(m *model) *annealing {
	a := &annealing{search: m.search, random: rand.New(rand.NewPCG(1, 1)), taken: make([]bool, len(m.stated))}
	for _, r := range m.routes {
		f := r.fleet
		d := &driver{routeModel: r, terms: *f.train, closed: make([]bool, len(r.points)), by: make([]linkEnd, len(r.points))}
		d.terms.Terms = func(p track.Place) Terms {
			terms := f.terms[f.graph.nodeAt(p)]
			terms.Value /= f.train.Distance.Multiplier(f.graph.stop(p).Kind)
			return terms
		}
		for _, p := range r.prizes {
			for _, at := range p.points {
				if len(r.points[at].ends) > 0 && (r.gains[p.of] > 0 || r.isStop(at) && r.gains[r.paid[at]] > 0) {
					d.targets = append(d.targets, at)
				}
			}
		}
		a.drivers = append(a.drivers, d)
	}
	return a
}

// cool makes some moves from the best run so far, and returns the richest that it has ever met. The first time it makes
// only a few, but it does so even if the work has run out, so that there is some run to give.
func (a *annealing) cool() []Path {
	moves, run, first := 4000, a.best, a.best.routes == nil
	if first {
		moves, run = 500, draft{routes: make([][]linkEnd, len(a.drivers)), judged: make([]Judged, len(a.drivers))}
		a.best = run
	}
	if idle := a.random.IntN(2 * len(a.drivers)); idle < len(a.drivers) { // a route seldom drifts to another part of the map
		run = draft{routes: slices.Clone(run.routes), judged: slices.Clone(run.judged)}
		run.routes[idle], run.judged[idle] = nil, Judged{}
	}
	// The threshold starts at a 32nd of the run.
	for left := moves; left > 0 && (first || a.search.work > 0); left-- {
		next, legal := a.move(run)
		threshold := a.best.score * int64(left) / int64(moves*32)
		if !legal || next.score < run.score-a.random.Int64N(threshold+1) {
			continue
		}
		if run = next; run.score >= a.best.score {
			a.best = run
		}
		if run.earned > a.richest.earned {
			a.richest = run
		}
	}
	paths := make([]Path, len(a.drivers))
	for i, r := range a.richest.judged {
		paths[a.drivers[i].train] = r.Path
	}
	return paths
}

// move changes one route. Sometimes that takes the track of others, which then go round it.
func (a *annealing) move(from draft) (run draft, legal bool) {
	a.search.spend(10)
	a.guided = a.random.IntN(2) == 0
	mover, pushes := a.random.IntN(len(a.drivers)), a.random.IntN(3) == 0
	run = draft{routes: slices.Clone(from.routes), judged: slices.Clone(from.judged)}
	clear(a.taken)
	if !pushes {
		a.takeAllBut(run, mover)
	}
	if !a.drive(&run, mover, a.rearrange(a.drivers[mover], run.routes[mover])) {
		return run, false
	}
	for i := 0; pushes && i < len(a.drivers); i++ {
		a.takeAllBut(run, i)
		clashes := func(e linkEnd) bool { return !free(a.drivers[i].claims[e.link], a.taken) }
		if i == mover || !slices.ContainsFunc(run.routes[i], clashes) {
			continue
		}
		var pieces [][]linkEnd
		for rest := run.routes[i]; len(rest) > 0; {
			n := slices.IndexFunc(rest, clashes)
			if n < 0 {
				n = len(rest)
			}
			pieces, rest = append(pieces, a.shave(rest[:n], len(pieces) > 0, n < len(rest))), rest[min(n+1, len(rest)):]
		}
		if !a.drive(&run, i, pieces) {
			return run, false
		}
	}
	sum, legal := runEarnings(run.judged, a.search.problem.Bonuses)
	run.earned = a.search.score(sum)
	run.score = run.earned
	for _, route := range run.routes { // a short route leaves more room
		run.score -= int64(len(route)) * a.search.revenueWeight / 32
	}
	return run, legal
}

func (a *annealing) takeAllBut(run draft, but int) {
	clear(a.taken)
	for i, route := range run.routes {
		for j := 0; i != but && j < len(route); j++ {
			take(a.drivers[i].claims[route[j].link], a.taken, true)
		}
	}
}

// rearrange gives the pieces of a route that is a little unlike another.
func (a *annealing) rearrange(d *driver, route []linkEnd) (pieces [][]linkEnd) {
	if pivots := d.fleet.pivots; len(route) == 0 && len(pivots) > 0 {
		if ends := d.points[pivots[a.random.IntN(len(pivots))]].ends; len(ends) > 0 {
			route = []linkEnd{ends[a.random.IntN(len(ends))]}
		}
	}
	i := a.random.IntN(len(route) + 1)
	j := i + a.random.IntN(len(route)-i+1)
	switch a.random.IntN(8) {
	case 0:
		pieces = [][]linkEnd{a.shave(route[:i], false, true), a.shave(backwards(route[i:j]), true, true), a.shave(route[j:], true, false)}
	case 1:
		pieces = [][]linkEnd{route[:i], backwards(route[j:])}
	case 2:
		pieces = [][]linkEnd{route[j:], route[:i]}
	case 3:
		pieces = [][]linkEnd{a.shave(route, false, true), nil}
	default:
		pieces = [][]linkEnd{route[:i], route[min(j, i+a.random.IntN(8)):]}
	}
	for n := 0; len(d.targets) > 0 && n < 2 && a.random.IntN(2+2*n) == 0; n++ {
		pieces = slices.Insert(pieces, 1, []linkEnd{a.detour(d, pieces[0])})
	}
	return pieces
}

// detour picks a link to go by: one at any target, or one that is a short random walk from the end of a piece.
func (a *annealing) detour(d *driver, piece []linkEnd) linkEnd {
	from := func(at int) linkEnd { return d.points[at].ends[a.random.IntN(len(d.points[at].ends))] }
	for tries := 0; a.guided && tries < 20; tries++ {
		if e := from(d.targets[a.random.IntN(len(d.targets))]); a.open(d, e.link) {
			return linkEnd{e.link, a.random.IntN(2)}
		}
	}
	if len(piece) == 0 || a.random.IntN(2) == 0 {
		return linkEnd{from(d.targets[a.random.IntN(len(d.targets))]).link, a.random.IntN(2)}
	}
	e := piece[len(piece)-1]
	for range 2 + a.random.IntN(10) {
		if next := from(d.at(e.far())); d.follows(e.far(), next) {
			e = next
		}
	}
	return e
}

// shave takes a few links from the start or the end of a piece, to leave room for a join.
func (a *annealing) shave(piece []linkEnd, start, end bool) []linkEnd {
	if start {
		piece = piece[min(len(piece), a.random.IntN(4)):]
	}
	if end {
		piece = piece[:max(0, len(piece)-a.random.IntN(4))]
	}
	return piece
}

func backwards(route []linkEnd) []linkEnd {
	back := make([]linkEnd, len(route))
	for i, e := range route {
		back[len(route)-1-i] = e.far()
	}
	return back
}

// drive gives a train the route that joins some pieces, shortened until it is legal. It reports whether there is one.
func (a *annealing) drive(run *draft, train int, pieces [][]linkEnd) bool {
	d := a.drivers[train]
	route := a.join(d, pieces)
	mayEnd := func(e linkEnd) bool { return d.isStop(d.at(e)) && d.fleet.stops[d.at(e)].mayEnd }
	if a.random.IntN(2) == 0 {
		route = backwards(route)
	}
	for range 3 {
		for len(route) > 0 && !mayEnd(route[0]) {
			route = route[1:]
		}
		for len(route) > 0 && !mayEnd(route[len(route)-1].far()) {
			route = route[:len(route)-1]
		}
		if len(route) == 0 || !d.isLine(route) {
			break
		}
		path := d.path(route)
		earnings, breach := d.fleet.graph.Judge(&d.terms, path)
		a.search.spend(10 + 3*len(route) + d.fleet.judgingWork*(1+len(path.Stops)/4))
		if breach == nil {
			run.routes[train], run.judged[train] = route, Judged{&d.terms, path, earnings}
			return true
		}
		route = route[1:]
	}
	return false
}

// join joins some pieces in order, or gives nil.
func (a *annealing) join(d *driver, pieces [][]linkEnd) (route []linkEnd) {
	clear(d.closed)
	for _, piece := range pieces {
		for _, e := range piece {
			if !free(d.claims[e.link], a.taken) {
				return nil
			}
			d.closed[d.at(e)], d.closed[d.at(e.far())] = true, true
		}
	}
	for _, piece := range pieces {
		if len(route) > 0 && len(piece) > 0 {
			between, found := a.shortest(d, route[len(route)-1].far(), piece[0])
			if !found {
				return nil
			}
			for _, e := range between {
				d.closed[d.at(e)] = true
			}
			route = append(route, between...)
		}
		route = append(route, piece...)
	}
	return route
}

func (a *annealing) open(d *driver, link int) bool {
	return (!a.guided || d.value[d.takes[link]] > 0.05) && free(d.claims[link], a.taken)
}

// shortest finds the fewest free links from an arrival to a departure. It mostly keeps away from stops that take reach.
func (a *annealing) shortest(d *driver, from, to linkEnd) (between []linkEnd, found bool) {
	seen, shy, turn := slices.Clone(d.closed), a.random.IntN(3) > 0, a.random.IntN(60)
	d.queue = append(d.queue[:0], from)
	defer func() { a.search.spend(2 + len(d.queue)) }()
	found = d.follows(from, to)
	for n := 0; n < len(d.queue) && !found; n++ {
		arrival := d.queue[n]
		ends := d.points[d.at(arrival)].ends
		for i := 0; i < len(ends) && !found; i++ {
			e := ends[(i+turn)%len(ends)]
			at := d.at(e.far())
			if found = at == d.at(to) && d.follows(e.far(), to); seen[at] && !found {
				continue
			}
			if !d.follows(arrival, e) || !a.open(d, e.link) || !found && shy && d.isStop(at) && d.fleet.stops[at].spend > 0 {
				found = false
				continue
			}
			seen[at], d.by[at], d.queue = true, e, append(d.queue, e.far())
		}
	}
	for at := d.at(to); found && at != d.at(from); at = d.at(d.by[at]) {
		between = append(between, d.by[at])
	}
	slices.Reverse(between)
	return between, found
}
