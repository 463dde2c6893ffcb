package draw

const (
	ink    = "#1b1b1b"
	muted  = "#45423b"
	white  = "#ffffff"
	paper  = "#f7f4ec"
	seam   = "#8a8672"
	water  = "#1f6fc0"
	rock   = "#8a5a2b"
	danger = "#b3160f"
)

var tileColors = map[string]string{
	"white": "#e6e8cd", "yellow": "#fbe24a", "green": "#7cc465", "brown": "#cf9257",
	"gray": "#c2c4c6", "red": "#ec7d70", "blue": "#93ccec", "diesel": white,
}

// initials head a stop's values, so that their colour is not the only way to tell them apart.
var initials = map[string]string{"yellow": "Y", "green": "G", "brown": "B", "gray": "Gy", "diesel": "D"}

var liveries = []string{"#c62828", "#1565c0", "#2e7d32", "#ef6c00", "#6a1b9a", "#00838f", "#5d4037", "#ad1457", "#827717", "#37474f"}

// A stroke is a colour and a pattern of dashes.
type stroke struct{ color, dashes string }

var routeStrokes = []stroke{{"#e6007e", "none"}, {"#0091ff", "22 7"}, {"#ff6d00", "9 6"}, {"#9b4dff", "22 6 7 6"}, {"#00b8a0", "4 4"}}

var borderStrokes = map[string]stroke{
	"impassable": {danger, "none"}, "water": {water, "20 6"}, "mountain": {rock, "6 6"}, "province": {"#7a3fa8", "14 11"},
	"divider": {ink, "none"},
}
