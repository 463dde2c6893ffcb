package route

// occupancy is what a route in the making may not use.
type occupancy struct {
	all []bool // holds the others
	// closed has the stops that are on the route, or all of whose routes have been listed.
	closed    []bool
	wordTaken []bool
	taken     []bool // by resource
}

func newOccupancy(f *fleet) occupancy {
	words, resources := len(f.stops), len(f.stops)+f.words
	all := make([]bool, resources+f.graph.resources)
	return occupancy{all: all, closed: all[:words], wordTaken: all[words:resources], taken: all[resources:]}
}

// These give the place of a word and of a resource in `all`. A stop's is its own number.
func (o *occupancy) word(w int32) int32     { return int32(len(o.closed)) + w }
func (o *occupancy) resource(u int32) int32 { return int32(len(o.all)-len(o.taken)) + u }

func (o *occupancy) asObstacles() (set obstacles) {
	for id, occupied := range o.all {
		if occupied {
			set.add(int32(id))
		}
	}
	return set
}

// occupiedBy gives, for each arc, the named obstacles that a route acquires by taking it.
func (o *occupancy) occupiedBy(f *fleet) []obstacles {
	var nameless obstacles
	nameless.add(unnamed)
	sets := make([]obstacles, len(f.arcs))
	for i := range sets {
		a, set := &f.arcs[i], &sets[i]
		set.add(a.to)
		for _, word := range f.stops[a.to].words {
			set.add(o.word(word))
		}
		for _, u := range a.uses {
			set.add(o.resource(u))
		}
		set.remove(&nameless)
	}
	return sets
}

// obstacles is a set of places in an occupancy: those that an estimate takes to be occupied.
type obstacles [4]uint64

// unnamed stands for any obstacle that has no bit of its own. It is never removed from a set.
const unnamed = 64*int32(len(obstacles{})) - 1

func (b *obstacles) add(id int32) {
	id = min(id, unnamed)
	b[id>>6&3] |= 1 << (id & 63)
}

func (b *obstacles) remove(other *obstacles) {
	b[0], b[1], b[2], b[3] = b[0]&^other[0], b[1]&^other[1], b[2]&^other[2], b[3]&^other[3]
}

func (b *obstacles) join(other *obstacles) {
	b[0], b[1], b[2], b[3] = b[0]|other[0], b[1]|other[1], b[2]|other[2], b[3]|other[3]
}

func (b *obstacles) allNamed() bool { return b[unnamed>>6]>>(unnamed&63) == 0 }

func (b *obstacles) within(other *obstacles) bool {
	return b[0]&^other[0]|b[1]&^other[1]|b[2]&^other[2]|b[3]&^other[3] == 0
}
