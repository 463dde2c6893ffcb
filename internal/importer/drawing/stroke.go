// Package drawing works out which stops and edges the track of a hex joins, from where each is drawn.
//
// Lengths are in units of the distance from a hex's centre to the middle of an edge. Y runs down the page, and angles
// are in degrees clockwise from straight down.
package drawing

import (
	"math"
	"math/cmplx"
)

// Point is a place on the page, as x + yi.
type Point = complex128

// Unit is one unit of length in the pixels that Maker's `x`, `y` and paths use.
const Unit = 75

// Turn rotates a point about the centre.
func Turn(p Point, degrees float64) Point { return p * cmplx.Rect(1, degrees*math.Pi/180) }

// Polar is the point at an angle and a distance from the centre.
func Polar(degrees, distance float64) Point { return Turn(complex(0, distance), degrees) }

// Line is a line of straight pieces.
type Line []Point

const samples = 24

func sample(from, to float64, at func(t float64) Point) Line {
	line := make(Line, samples+1)
	for i := range line {
		line[i] = at(from + (to-from)*float64(i)/samples)
	}
	return line
}

// Curve is the part between two fractions of the track from the bottom edge to the edge that is 1, 2 or 3 further
// clockwise. A shift moves it to the right, where it leaves the bottom.
func Curve(edges int, from, to, shift float64) Line {
	if edges == 3 {
		return sample(from, to, func(t float64) Point { return complex(shift, 1-2*t) })
	}
	radius := math.Tan(float64(edges) * math.Pi / 6)
	return sample(from, to, func(t float64) Point {
		return complex(-radius, 1) + Turn(complex(radius+shift, 0), -t*float64(180-60*edges))
	})
}

// Bypass runs from the bottom edge to the top one, and keeps to the right of a stop in the centre.
func Bypass() Line {
	return sample(0, 1, func(t float64) Point { return complex(0.55*math.Pow(math.Sin(t*math.Pi), 2), 1-2*t) })
}

// Map gives the line with each point moved.
func (l Line) Map(move func(Point) Point) Line {
	moved := make(Line, len(l))
	for i, p := range l {
		moved[i] = move(p)
	}
	return moved
}

// Nearest gives the distance from a point to the line, and how far along it is nearest, counted in its pieces.
func (l Line) Nearest(p Point) (distance, along float64) {
	distance = math.Inf(1)
	for i := 1; i < len(l); i++ {
		piece, t := l[i]-l[i-1], 0.0
		if piece != 0 {
			t = min(max(real((p-l[i-1])/piece), 0), 1)
		}
		if d := cmplx.Abs(l[i-1] + piece*complex(t, 0) - p); d < distance {
			distance, along = d, float64(i-1)+t
		}
	}
	return distance, along
}
