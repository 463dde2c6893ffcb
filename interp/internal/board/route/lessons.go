package route

// lesson is what came of trying every way on from a stop: the most that any could gain, and the
// parts of the route so far that were in the way. It holds for any other route that has those parts.
// Where track forms a maze, thousands of routes differ only in detours that were in nobody's way.
type lesson struct {
	gain      int64
	obstacles obstacles
	situation
	previous int32 // the one before it on its shelf, counting from 1
}

// situation is the point from which a route goes on.
type situation struct {
	stop, left int32
	opening    int32 // the route's opening if a second arm may yet leave the pivot, or else -1
}

// lessons holds those of the listing from one pivot.
type lessons struct {
	all     []lesson
	shelves []int32 // the latest lesson of each, counting from 1
}

const shelvesPerStop = 32

func (ls *lessons) forget(stops int) {
	ls.all, ls.shelves = ls.all[:0], append(ls.shelves[:0], make([]int32, stops*shelvesPerStop)...)
}

func (ls *lessons) shelf(at situation) *int32 {
	return &ls.shelves[at.stop*shelvesPerStop+(2*at.left+min(1, at.opening+1))%shelvesPerStop]
}

func (ls *lessons) learn(at situation, gain int64, in *obstacles) {
	const most = 1 << 16
	if len(ls.all) == most {
		ls.forget(len(ls.shelves) / shelvesPerStop)
	}
	shelf := ls.shelf(at)
	ls.all = append(ls.all, lesson{gain, *in, at, *shelf})
	*shelf = int32(len(ls.all))
}

// recall finds a lesson by which less than some amount can be gained, or returns nil. It looks only at
// the few that were last of use.
func (ls *lessons) recall(at situation, short int64, occupied *obstacles) *lesson {
	const mostTries = 16
	first := ls.shelf(at)
	for link, tries := first, mostTries; *link != 0 && tries > 0; tries-- {
		id := *link
		l := &ls.all[id-1]
		if l.gain < short && l.situation == at && l.obstacles.within(occupied) {
			if link != first {
				*link, l.previous, *first = l.previous, *first, id
			}
			return l
		}
		link = &l.previous
	}
	return nil
}
