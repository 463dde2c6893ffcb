package draw

import "math"

// A hex is 100 units from its centre to a corner. Angles are in degrees, clockwise from the east.
const (
	radius  = 100
	apothem = 86.6025
)

type point struct{ x, y float64 }

func polar(degrees, distance float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{cos * distance, sin * distance}
}

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float64   { return p.x*q.x + p.y*q.y }
func (p point) length() float64       { return math.Sqrt(p.dot(p)) }
func (p point) to(q point) float64    { return p.minus(q).length() }
func (p point) angle() float64        { return math.Atan2(p.y, p.x) * 180 / math.Pi }
func (p point) across() point         { return point{-p.y, p.x} }

func (p point) unit() point {
	if p.length() < 1e-6 {
		return point{0, 1}
	}
	return p.times(1 / p.length())
}

// A bearing is the angle at which edge 0 of a hex or tile lies.
type bearing float64

func bearingOf(pointy bool, rotation int) bearing {
	if pointy {
		return bearing(120 + 60*rotation)
	}
	return bearing(90 + 60*rotation)
}

// towards is a point in the direction of an edge, or for a half number, of a corner.
func (b bearing) towards(edge, distance float64) point { return polar(float64(b)+60*edge, distance) }

// side is the two ends of an edge.
func (b bearing) side(edge int) (from, to point) {
	return b.towards(float64(edge)-0.5, radius), b.towards(float64(edge)+0.5, radius)
}

func (b bearing) corners() (all []point) {
	for edge := range 6 {
		all = append(all, b.towards(float64(edge)+0.5, radius))
	}
	return all
}

// normals are the directions of three edges. The other three are opposite them.
func (b bearing) normals() [3]point {
	return [3]point{b.towards(0, 1), b.towards(1, 1), b.towards(2, 1)}
}

// A curve is a cubic Bézier curve.
type curve [4]point

func line(a, b point) curve {
	third := b.minus(a).times(1.0 / 3)
	return curve{a, a.plus(third), b.minus(third), b}
}

// bend leaves a and b in two directions. Where they allow it, it is a circular arc.
func bend(a, fromA, b, fromB point) curve {
	turn := math.Acos(max(-1, min(1, -fromA.dot(fromB))))
	handle := a.to(b) / (3 * math.Pow(math.Cos(turn/4), 2))
	return curve{a, a.plus(fromA.times(handle)), b.plus(fromB.times(handle)), b}
}

// arc is the circular arc that leaves a in a direction, and ends at b.
func arc(a, from, b point) curve {
	chord := b.minus(a).unit()
	return bend(a, from, b, from.minus(chord.times(2*from.dot(chord))))
}

func (c curve) at(t float64) point {
	u := 1 - t
	return c[0].times(u * u * u).plus(c[1].times(3 * u * u * t)).plus(c[2].times(3 * u * t * t)).plus(c[3].times(t * t * t))
}

// A hitbox is the space that something takes: an upright box, grown on all sides by a radius.
// A disc is a patch with no box.
type hitbox struct {
	centre, half point
	round        float64
}

func disc(centre point, r float64) hitbox { return hitbox{centre: centre, round: r} }

// discs covers a curve that is drawn some distance to each side.
func (c curve) discs(r float64) (all []hitbox) {
	steps := int((c[0].to(c[1])+c[1].to(c[2])+c[2].to(c[3]))/r) + 1
	for i := range steps + 1 {
		all = append(all, disc(c.at(float64(i)/float64(steps)), r))
	}
	return all
}

// gap is the distance between two patches, which is not positive if they touch.
func (p hitbox) gap(q hitbox) float64 {
	dx, dy := math.Abs(p.centre.x-q.centre.x)-p.half.x-q.half.x, math.Abs(p.centre.y-q.centre.y)-p.half.y-q.half.y
	dx, dy = (dx+math.Abs(dx))/2, (dy+math.Abs(dy))/2 // nothing below zero, without a branch
	return math.Sqrt(dx*dx+dy*dy) - p.round - q.round
}

// margin is how far a patch is inside a hex.
func (p hitbox) margin(normals [3]point) float64 {
	reach := 0.0
	for _, n := range normals {
		if d := math.Abs(p.centre.dot(n)) + math.Abs(n.x)*p.half.x + math.Abs(n.y)*p.half.y; d > reach {
			reach = d
		}
	}
	return apothem - reach - p.round
}
