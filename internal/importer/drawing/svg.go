package drawing

import (
	"math"
	"math/cmplx"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	svgCommand = regexp.MustCompile(`([A-DF-Za-df-z])([^A-DF-Za-df-z]*)`)
	svgNumber  = regexp.MustCompile(`[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?`)
	svgArity   = map[string]int{"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
)

const longestPath = 500

// Freehand gives the lines of an SVG path, or none if it cannot be followed.
func Freehand(data string) (lines []Line) {
	if len(data) > longestPath {
		return nil
	}
	var pen, control Point
	for _, command := range svgCommand.FindAllStringSubmatch(data, -1) {
		letter := strings.ToUpper(command[1])
		var numbers []float64
		for _, text := range svgNumber.FindAllString(command[2], -1) {
			n, _ := strconv.ParseFloat(text, 64) // too large gives an infinity, which is refused below
			numbers = append(numbers, n)
		}
		arity := svgArity[letter]
		if arity == 0 || len(numbers)%arity != 0 || slices.ContainsFunc(numbers, func(n float64) bool { return math.Abs(n) > 1e4 }) {
			return nil
		}
		for args := range slices.Chunk(numbers, arity) {
			var origin Point
			if command[1] != letter {
				origin = pen
			}
			var more Line
			more, control = follow(letter, args, origin, pen, control)
			if letter == "M" || lines == nil {
				lines, letter = append(lines, nil), "L"
			}
			pen = more[len(more)-1]
			lines[len(lines)-1] = append(lines[len(lines)-1], more.Map(func(p Point) Point { return p / Unit })...)
		}
	}
	return slices.DeleteFunc(lines, func(l Line) bool { return len(l) < 2 })
}

// follow gives the points of one command, and the control point that a smooth curve after it would mirror.
func follow(letter string, args []float64, origin, pen, control Point) (Line, Point) {
	point := func(i int) Point { return origin + complex(args[i], args[i+1]) }
	var line Line
	switch letter {
	case "H":
		line = Line{complex(real(origin)+args[0], imag(pen))}
	case "V":
		line = Line{complex(real(pen), imag(origin)+args[0])}
	case "C":
		return bezier(pen, point(0), point(2), point(4)), point(2)
	case "S":
		return bezier(pen, 2*pen-control, point(0), point(2)), point(0)
	case "Q":
		return bezier(pen, point(0), point(2)), point(0)
	case "T":
		return bezier(pen, 2*pen-control, point(0)), 2*pen - control
	case "A":
		line = arc(pen, point(5), args[0], args[3] != 0, args[4] != 0)
	default:
		line = Line{point(0)}
	}
	return line, line[len(line)-1]
}

func bezier(controls ...Point) Line {
	return sample(0, 1, func(t float64) Point {
		p := slices.Clone(controls)
		for n := len(p) - 1; n > 0; n-- {
			for i := range n {
				p[i] += (p[i+1] - p[i]) * complex(t, 0)
			}
		}
		return p[0]
	})
}

// arc takes an ellipse for a circle, which is near enough to tell what it passes.
func arc(from, to Point, radius float64, large, clockwise bool) Line {
	if from == to || radius == 0 {
		return Line{to}
	}
	angle := 2 * math.Asin(min(1, cmplx.Abs(to-from)/2/math.Abs(radius)))
	if large {
		angle = 2*math.Pi - angle
	}
	if !clockwise {
		angle = -angle
	}
	centre := from - (to-from)/(cmplx.Rect(1, angle)-1)
	return sample(0, 1, func(t float64) Point { return centre + (from-centre)*cmplx.Rect(1, t*angle) })
}
