package drawing

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"
)

// Stroke is one drawn piece of track. A Spike leads to the nearest stop, however far that is.
type Stroke struct {
	Line  Line
	Gauge string
	Spike bool
}

// Stop is a drawn city, town or off-board place. It covers a disc.
type Stop struct {
	At     Point
	Radius float64
}

// EndKind is what a path ends at.
type EndKind uint8

// The kinds of End.
const (
	AtEdge EndKind = iota
	AtStop
	AtJunction
	loose
)

// End is one end of a Path. Index is the edge, or the stop's place in the list.
// An edge with parallel tracks has Lanes, which are numbered anticlockwise.
type End struct {
	Kind        EndKind
	Index       int
	Lane, Lanes int
}

// Path joins two ends.
type Path struct {
	A, B  End
	Gauge string
	Spike bool
}

// Track is what the strokes of a hex come to.
type Track struct {
	Paths []Path
	// Stubs are the edges from which a stroke leads nowhere.
	Stubs []int
	// Stretched says that a stroke was joined to a stop that it does not touch.
	Stretched bool
}

const (
	onLine   = 0.17 // a stroke this near to a stop's centre passes through it
	touching = 0.15 // two ends this near meet
	reach    = 0.7  // a stroke is never stretched further to a stop
)

// joiner holds a hex whose edge 0 lies at the angle zero.
type joiner struct {
	zero   float64
	stops  []Stop
	loose  []Point
	shifts [6][]float64
	Track
}

// Join splits each stroke at the stops that it passes, and joins the ends that meet. Edge 0 is at the angle zero.
func Join(strokes []Stroke, stops []Stop, zero float64) Track {
	j := &joiner{zero: zero, stops: stops}
	passed := make([][]int, len(strokes))
	for i, s := range strokes {
		passed[i] = j.passed(s)
	}
	j.stretch(strokes, passed)
	for i, s := range strokes {
		ends := []End{j.end(s.Line[0], passed[i])}
		for _, stop := range passed[i] {
			ends = append(ends, End{Kind: AtStop, Index: stop})
		}
		ends = slices.Compact(append(ends, j.end(s.Line[len(s.Line)-1], passed[i])))
		for n := 1; n < len(ends); n++ {
			j.Paths = append(j.Paths, Path{ends[n-1], ends[n], s.Gauge, s.Spike})
		}
	}
	j.meet()
	j.tidy()
	return j.Track
}

// passed lists in order the stops that a stroke runs through. Where cities are crowded, strokes also run under those that
// they do not serve, so one that passes no stop's centre has only the nearest that it touches.
func (j *joiner) passed(s Stroke) (through []int) {
	nearest, least := -1, math.Inf(1)
	for i, stop := range j.stops {
		distance, _ := s.Line.Nearest(stop.At)
		if distance <= onLine {
			through = append(through, i)
		}
		if distance < least && (s.Spike || distance <= stop.Radius) {
			nearest, least = i, distance
		}
	}
	if nearest >= 0 && (through == nil || s.Spike) {
		return []int{nearest}
	}
	along := func(stop int) float64 {
		_, along := s.Line.Nearest(j.stops[stop].At)
		return along
	}
	slices.SortStableFunc(through, func(a, b int) int { return cmp.Compare(along(a), along(b)) })
	return through
}

// stretch gives a stop that has no track the strokes that have no stop and are nearest to it.
func (j *joiner) stretch(strokes []Stroke, passed [][]int) {
	served := slices.Concat(passed...)
	for i, s := range strokes {
		if passed[i] != nil {
			continue
		}
		least := reach
		for n, stop := range j.stops {
			if distance, _ := s.Line.Nearest(stop.At); distance < least && !slices.Contains(served, n) {
				passed[i], least, j.Stretched = []int{n}, distance, true
			}
		}
	}
}

func (j *joiner) end(p Point, passed []int) End {
	for edge := range 6 {
		if local := Turn(p, -j.zero-60*float64(edge)); imag(local) > 0.95 && math.Abs(real(local)) < 0.55 {
			shift := real(local)
			lane := slices.IndexFunc(j.shifts[edge], func(other float64) bool { return math.Abs(other-shift) < touching })
			if lane < 0 {
				lane, j.shifts[edge] = len(j.shifts[edge]), append(j.shifts[edge], shift)
			}
			return End{Kind: AtEdge, Index: edge, Lane: lane}
		}
	}
	for _, i := range slices.Backward(passed) {
		if cmplx.Abs(p-j.stops[i].At) <= j.stops[i].Radius {
			return End{Kind: AtStop, Index: i}
		}
	}
	i := slices.IndexFunc(j.loose, func(other Point) bool { return cmplx.Abs(other-p) < touching })
	if i < 0 {
		i, j.loose = len(j.loose), append(j.loose, p)
	}
	return End{Kind: loose, Index: i}
}

// meet settles each place where strokes end in the open. One alone leads nowhere, two are one path, and more make a junction.
func (j *joiner) meet() {
	for i := range j.loose {
		var met []Path
		j.Paths = slices.DeleteFunc(j.Paths, func(p Path) bool {
			if p.A == (End{Kind: loose, Index: i}) {
				p.A, p.B = p.B, p.A
			}
			here := p.B == End{Kind: loose, Index: i}
			if here && !slices.Contains(met, p) {
				met = append(met, p)
			}
			return here
		})
		stop := slices.IndexFunc(met, func(p Path) bool { return p.A.Kind == AtStop })
		switch {
		case len(met) == 1 && met[0].A.Kind == AtEdge:
			j.Stubs = append(j.Stubs, met[0].A.Index)
		case len(met) == 1:
		case len(met) == 2 && stop < 0:
			j.Paths = append(j.Paths, Path{A: met[0].A, B: met[1].A, Gauge: met[0].Gauge})
		default:
			// Strokes that meet beside a stop are that stop's.
			hub := End{Kind: AtJunction}
			if stop >= 0 {
				hub = met[stop].A
			}
			for _, p := range met {
				if p.B = hub; p.A != hub {
					j.Paths = append(j.Paths, p)
				}
			}
		}
	}
}

// tidy numbers the lanes, and writes each path once, from its edge.
func (j *joiner) tidy() {
	compare := func(a, b End) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Index, b.Index), cmp.Compare(a.Lane, b.Lane))
	}
	for i := range j.Paths {
		p := &j.Paths[i]
		for _, end := range []*End{&p.A, &p.B} {
			if end.Kind == AtEdge && len(j.shifts[end.Index]) > 1 {
				shifts := j.shifts[end.Index]
				end.Lane, end.Lanes = slices.Index(slices.Sorted(slices.Values(shifts)), shifts[end.Lane]), len(shifts)
			}
		}
		if compare(p.A, p.B) > 0 {
			p.A, p.B = p.B, p.A
		}
	}
	slices.SortStableFunc(j.Paths, func(a, b Path) int { return cmp.Or(compare(a.A, b.A), compare(a.B, b.B)) })
	var once []Path
	for _, p := range j.Paths {
		last := len(once) - 1
		switch {
		case p.A == p.B || p.B.Kind == loose:
		case last < 0 || once[last].A != p.A || once[last].B != p.B:
			once = append(once, p)
		case once[last].Gauge != p.Gauge:
			once[last].Gauge = "dual"
		}
	}
	j.Paths = once
	slices.Sort(j.Stubs)
	j.Stubs = slices.Compact(j.Stubs)
}
