package route

// noGood records that no way on from a state gains more than some amount, with the parts of the route
// so far that were in the way. It holds for any other route that has those parts. Where track is
// dense, thousands of routes differ only in detours that block nothing.
type noGood struct {
	gain      int64
	obstacles obstacles
	branchState
	previous int32 // the next in its bucket, counting from 1
}

// branchState is the point from which a route goes on.
type branchState struct {
	stop, left int32
	opening    int32 // the route's opening if a second arm may yet leave the pivot, or else -1
}

// noGoods holds those of the enumeration from one pivot, in a hash table with chained buckets.
type noGoods struct {
	all     []noGood
	buckets []int32 // the latest no-good of each, counting from 1
}

const bucketsPerStop = 32

func (t *noGoods) reset(stops int) {
	t.all, t.buckets = t.all[:0], append(t.buckets[:0], make([]int32, stops*bucketsPerStop)...)
}

func (t *noGoods) bucket(at branchState) *int32 {
	return &t.buckets[at.stop*bucketsPerStop+(2*at.left+min(1, at.opening+1))%bucketsPerStop]
}

func (t *noGoods) add(at branchState, gain int64, in *obstacles) {
	const most = 1 << 16
	if len(t.all) == most {
		t.reset(len(t.buckets) / bucketsPerStop)
	}
	bucket := t.bucket(at)
	t.all = append(t.all, noGood{gain, *in, at, *bucket})
	*bucket = int32(len(t.all))
}

// find returns a no-good that applies and bounds the gain below some amount, or nil. It looks only at
// the first few of a bucket, and moves a hit to the front.
func (t *noGoods) find(at branchState, short int64, occupied *obstacles) *noGood {
	const mostTries = 16
	first := t.bucket(at)
	for link, tries := first, mostTries; *link != 0 && tries > 0; tries-- {
		id := *link
		n := &t.all[id-1]
		if n.gain < short && n.branchState == at && n.obstacles.within(occupied) {
			if link != first {
				*link, n.previous, *first = n.previous, *first, id
			}
			return n
		}
		link = &n.previous
	}
	return nil
}
