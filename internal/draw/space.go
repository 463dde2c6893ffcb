package draw

import (
	"cmp"
	"math"
	"slices"
	"sync"
)

// A caption is something written on a hex.
type caption struct {
	says string
	// forms are the ways to set it, with the best first.
	forms []form
	// near is where it would like to be.
	near point
	// minor says that it gives way to all the others.
	minor bool
}

// A form is one way to set a caption: its shape about the origin, and how to paint it there.
type form struct {
	shape hitbox
	paint func(*canvas)
}

// A placement is a caption that has found its place.
type placement struct {
	says  string
	paint func(*canvas)
	scale float64
	space hitbox
}

const (
	clearance = 1.5 // between a caption and anything else
	edgeRoom  = 4.5 // between a caption and the edge, where a border may run
	gridStep  = 3
)

var scales = []float64{1, 0.88, 0.76, 0.64, 0.54, 0.45, 0.38}

// freeSpace is the space within one hex.
type freeSpace struct {
	normals [3]point
	taken   []hitbox
}

// outwards has the steps from any point of a hex to all the others, with the shortest first.
var outwards = sync.OnceValue(func() (all []point) {
	const far = 2 * radius / gridStep
	for y := -far; y <= far; y++ {
		for x := -far; x <= far; x++ {
			if x*x+y*y <= far*far {
				all = append(all, point{float64(x * gridStep), float64(y * gridStep)})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b point) int { return cmp.Compare(a.dot(a), b.dot(b)) })
	return all
})

// nearest finds the free place for a shape that is closest to a point.
func (r *freeSpace) nearest(shape hitbox, near point) (hitbox, bool) {
	slack := radius - shape.round - min(shape.half.x, shape.half.y) // how far its centre can be from the hex's
	farthest := near.length() + slack
	blocker := 0 // what is in the way at one place often is at the next
	for _, step := range outwards() {
		if step.dot(step) > farthest*farthest {
			break
		}
		shape.centre = near.plus(step)
		if shape.centre.dot(shape.centre) > slack*slack || shape.margin(r.normals) < edgeRoom ||
			blocker < len(r.taken) && shape.gap(r.taken[blocker]) < clearance {
			continue
		}
		blocker = slices.IndexFunc(r.taken, func(p hitbox) bool { return shape.gap(p) < clearance })
		if blocker < 0 {
			return shape, true
		}
	}
	shape.centre = near
	return shape, false
}

// set places a caption as large as it will go, up to some scale.
func (r *freeSpace) set(c caption, largest float64) (placement, bool) {
	for _, scale := range scales {
		if scale > largest {
			continue
		}
		for _, f := range c.forms {
			if space, ok := r.nearest(hitbox{half: f.shape.half.times(scale), round: f.shape.round * scale}, c.near); ok {
				r.taken = append(r.taken, space)
				return placement{c.says, f.paint, scale, space}, true
			}
		}
	}
	return placement{}, false
}

// fill sets captions in order, and says how much was lost by shrinking or omitting them.
func (r freeSpace) fill(captions []caption, largest float64) (set []placement, omitted []caption, loss float64) {
	r.taken = slices.Clone(r.taken)
	for _, c := range captions {
		lost := 5.0
		if s, ok := r.set(c, largest); ok {
			set, lost = append(set, s), (1-s.scale)*(1-s.scale)
		} else {
			omitted = append(omitted, c)
		}
		if c.minor {
			lost /= 100
		}
		loss += lost
	}
	return set, omitted, loss
}

// arrange finds places for captions. An early one can take the only place that a later one fits,
// so a crowded hex is also tried with the widest first, and with everything smaller.
func (r freeSpace) arrange(captions []caption) (set []placement, omitted []caption) {
	widest := slices.Clone(captions)
	slices.SortStableFunc(widest, func(a, b caption) int { return cmp.Compare(b.widthNeeded(), a.widthNeeded()) })
	least := math.Inf(1)
	for _, largest := range scales {
		if least <= 0.02+(1-largest)*(1-largest)*2 {
			break
		}
		for _, order := range [][]caption{captions, widest} {
			if s, o, loss := r.fill(order, largest); loss < least {
				set, omitted, least = s, o, loss
			}
			if least < 0.01 {
				break
			}
		}
	}
	return set, omitted
}

func (c caption) widthNeeded() float64 {
	if c.minor {
		return 0
	}
	return c.forms[0].shape.half.x + c.forms[0].shape.round
}
