package lint_test

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
)

// form is one way to make a kind of mistake: the first group of a pattern is rewritten.
// If it has a code, that is reported wherever the mistake is made.
type form struct {
	kind, name, code string
	pattern          string
	typo             typo
}

func (f form) String() string { return f.kind + " " + f.name }

type typo func(right string, random *rand.Rand) string

// to writes one of some texts, in which @ stands for what was there.
func to(texts ...string) typo {
	return func(right string, r *rand.Rand) string {
		return strings.ReplaceAll(texts[r.IntN(len(texts))], "@", right)
	}
}

// plus adds one of some amounts.
func plus(amounts ...int) typo {
	return func(right string, r *rand.Rand) string {
		n, _ := strconv.Atoi(right)
		return strconv.Itoa(max(0, n+amounts[r.IntN(len(amounts))]))
	}
}

func turn(right string, r *rand.Rand) string {
	return strconv.Itoa((int(right[0]-'0') + 1 + 4*r.IntN(2)) % 6)
}

func dropLetter(right string, r *rand.Rand) string {
	i := 1 + r.IntN(len(right)-1)
	return right[:i] + right[i+1:]
}

func swapLetters(right string, r *rand.Rand) string {
	i := r.IntN(len(right) - 1)
	return right[:i] + right[i+1:i+2] + right[i:i+1] + right[i+2:]
}

func otherDigit(right string, r *rand.Rand) string {
	i := r.IntN(len(right) - 1)
	return right[:i] + strconv.Itoa(1+r.IntN(9)) + right[i+1:]
}

func lower(right string, _ *rand.Rand) string { return strings.ToLower(right) }

func rewrite(pattern, with string) typo {
	return func(right string, _ *rand.Rand) string {
		return regexp.MustCompile(pattern).ReplaceAllString(right, with)
	}
}

const (
	hexLine   = `^\t\t[A-Z]\d+: +\{`
	tileLine  = `^\t\t"\w+": +\{color: "\w+", track: "`
	marketRow = `^\t\t\t"[\d.][\d. pyob]*?`
	area      = hexLine + `.*color: "red".*?offboard=[^;]*?`
	inSupply  = `(?:^\t\t|, +)`
	says      = `says: +"[^"\n]*?`
)

var forms = []form{
	{"F2", "off-board value with a digit too many", "", area + `(?:green|brown)_([1-9]\d)`, to("@0")},
	{"F2", "off-board value with a wrong digit", "", area + `(?:green|brown)_([1-9]\d)`, otherDigit},
	{"F2", "off-board values swapped", "", area + `(green_\d+\|brown_\d+)`, rewrite(`green_(\d+)\|brown_(\d+)`, "green_$2|brown_$1")},
	{"F2", "off-board colour left out", "", area + `(\|(?:green|brown)_\d+)`, to("")},
	{"F2", "one city of several", "", hexLine + `.*city=revenue:[1-9]\d.*city=revenue:(\d+)`, plus(10, -10)},
	{"F4", "ability with no moment", "ability", `(?:lays_tiles|exchanges_for): .*(, usable: \[[^\]]*\])`, to("")},
	{"F4", "lays together, and only one", "ability", `(lay_count: \d, )lays_together`, to("")},
	{"F7", "ability with hexes and no tiles", "ability", `lays_on: .*(lays_tiles: \[[^\]]*\], )`, to("")},
	{"F7", "ability on the next hex", "", `lays_on: \["[A-Z](\d+)"`, plus(2, -2)},
	{"F7", "ability with another tile", "", `lays_tiles: \["(\d+)"`, to("9", "57", "58")},
	{"F7", "the next hex blocked", "", `blocks: \["[A-Z](\d+)"`, plus(2, -2)},
	{"F8", "plain track with a digit lost", "", inSupply + `"[89]": +(\d+)`, to("1", "2")},
	{"F8", "any tile one short", "", inSupply + `"\d+": +([2-9]),`, plus(-1)},
	{"F12", "terrain with a wrong digit", "", `upgrade=cost:(\d+),terrain`, otherDigit},
	{"F12", "terrain with a digit too many", "", `upgrade=cost:(\d+),terrain`, to("@0")},
	{"F12", "last token free", "", `tokens: \[0, \d+, (?:\d+, )*(\d+)\]`, to("0")},
	{"F12", "token at another price", "", `home: .*tokens: \[0, (\d+)`, plus(20, -20)},
	{"F12", "token left out", "", `tokens: \[0.*(, \d+)\]`, to("")},
	{"F13", "last train all but missing", "", `count: ("unlimited"|\d+), price: (?:900|1[01]00)`, to("1", "2")},
	{"F13", "any train one short", "", `order: \d, count: ([2-9])`, plus(-1)},
	{"F13", "distance of the train before", "train-distance", `"[3-6]": \{.*?distance: (\d)`, plus(-1)},
	{"F19", "hex of an area in no group", "", area + `(,groups:[^,;]+)[^"]*border=edge:\d[;"]`, to("")},
	{"F19", "one city of several in no group", "group", hexLine + `.*groups:.*;city=revenue:\d+(,groups:[^,;]+)`, to("")},
	{"F19", "cities in no group", "", hexLine + `.*?(city=revenue:\d+,groups:.*groups:[^,;]+)`, rewrite(`,groups:[^,;]+`, "")},
	{"F19", "town for a city", "", hexLine + `name: "[^"]+", track: "(city)=revenue:0[;"]`, to("town")},
	{"F28", "off-board area with no track", "", area + `((?:;path=[^;"]+)+)"`, to("")},
	{"F5", "amount in a sentence", "", says + `(?:\$|£|¥|K|costs? |earns |pays )(\d\d+)\b`, plus(10, -10, 20)},
	{"F5", "percentage in a sentence", "", says + `(\d\d)%`, plus(10, -10)},
	{"F5", "hex in a sentence", "", says + `\b[A-JL-Z](\d\d?)\b`, plus(2, -2)},
	{"F5", "phase in a sentence", "", says + `phase (\d)\b`, plus(1, -1)},
	{"F5", "tile in a sentence", "", says + `[Tt]ile (\d+)\b`, plus(1, -1)},
	{"F5", "currency", "prose", says + `(K|£|¥)\d\d`, to("$")},
	{"F5", "player count in a sentence", "", says + `With (two) players`, to("three")},
	{"F6", "field", "schema", `\b(rusts_on|operating_rounds|train_limit|available_in): `, dropLetter},
	{"F6", "border type", "track", `type:(impassable|province)`, dropLetter},
	{"F6", "terrain", "", `terrain:(mountain|water)`, dropLetter},
	{"F6", "event", "", `\bon: +"(\w+_\w+)"`, swapLetters},
	{"F6", "moment of an ability", "unknown-name", `usable: \["(\w+)"`, dropLetter},
	{"F6", "kind of company", "", `kind: "(minor|national|coal|regional|mountain|works)"`, swapLetters},
	{"F6", "word in CEL", "", `(?:==|!=) '([a-z]{4,})'`, dropLetter},
	{"F6", "colour of a company", "", `order: .*color: "([a-z]{4,})"`, swapLetters},
	{"F6", "group", "", `groups:([A-Z][a-z]{4,})[,;]`, dropLetter},
	{"F9", "exit of a tile", "", tileLine + `.*?a:(\d)`, turn},
	{"F9", "last exit of a tile", "", tileLine + `.*a:(\d)`, turn},
	{"F9", "path left out", "", tileLine + `.*(;path=a:\d,b:_0(?:,track:dual)?)[;"]`, to("")},
	{"F9", "slots left out", "", tileLine + `.*?(,slots:\d)`, to("")},
	{"F9", "standard tile redrawn", "not-standard", `^(\tsupply: \{)$`,
		to("\treplace: tiles: \"9\": {color: \"yellow\", track: \"path=a:0,b:2\"}\n@")},
	{"F10", "train with a digit too many", "train-price", `order: [1-5], count: \d+, price: (\d+)`, to("@0")},
	{"F10", "train with a digit too few", "", `count: .*?price: \d\d+(0)`, to("")},
	{"F10", "train with a wrong digit", "", `count: .*?price: (\d\d\d+)`, otherDigit},
	{"F10", "other side of a card", "", `sides: .*price: (\d+)`, to("@0", "1@")},
	{"F10", "income", "", `income: (\d+)`, to("@0", "1@")},
	{"F10", "value of a private", "", `name: .*value: (\d+)`, to("@0")},
	{"F10", "discount", "", `trade_in: \{?"\w+": (\d+)`, to("@0")},
	{"F11", "wrong digit", "", marketRow + `(?: +\d+[pyob]?){3} +(\d\d+)`, otherDigit},
	{"F11", "digits swapped", "", marketRow + ` (\d\d\d) `, swapLetters},
	{"F11", "last cell", "", marketRow + ` (\d\d+)",`, otherDigit},
	{"F11", "cell left out", "", marketRow + `(?: +\d+[pyob]?){4}( +\d+) `, to("")},
	{"F11", "cell repeated", "market-price", marketRow + `( \d+) `, to("@@")},
	{"F11", "row repeated", "", `(` + marketRow + `",\n)`, to("@@")},
	{"F14", "one side left out", "", `(;border=edge:\d,type:\w+)[;"]`, to("")},
	{"F14", "wrong edge", "", `border=edge:(\d)`, turn},
	{"F14", "types differ", "", `type:(impassable|province)`, to("water")},
	{"F14", "cost on one side", "border", `type:(impassable)`, to("@,cost:40")},
	{"F15", "label left off a hex", "", hexLine + `.*(;label=\w+)`, to("")},
	{"F15", "label left off a tile", "", tileLine + `.*(;label=\w+)`, to("")},
	{"F15", "wrong label on a hex", "label", hexLine + `.*;label=(\w+)`, to("Q")},
	{"F15", "wrong label on a tile", "", tileLine + `.*;label=(\w+)`, to("Q", "B", "OO")},
	{"F15", "future label left out", "", `(;future_label=[^;"]+)`, to("")},
	{"F16", "no home", "", `(, home: "[\w-]+")`, to("")},
	{"F16", "home on the next hex", "", `home: "[A-Z](\d+)`, plus(2, -2)},
	{"F16", "city not said", "no-home", `home: "[EFG]1\d(-\d)"`, to("")},
	{"F16", "another's home", "", `home: ("[\w-]+".*\n.*home: "[\w-]+")`, rewrite(`^("[\w-]+")(.*\n.*home: )"[\w-]+"`, "$1$2$1")},
	{"F17", "= for :", "track", `revenue(:)\d`, to("=")},
	{"F17", "comma for semicolon", "", `\w(;)(?:path|label|upgrade)`, to(",")},
	{"F17", "number as a string", "", `(?:price|value|count): (\d+)`, to(`"@"`)},
	{"F17", "revenue without its _", "", `green(_)\d`, to("", "-")},
	{"F17", "letter O for zero", "", marketRow + ` 1\d(0) `, to("O")},
	{"F18", "hex twice", "duplicate", `(` + hexLine + `.*\n)`, to("@@")},
	{"F18", "hex in two spellings", "", `(^\t\t[A-Z]\d: \{\}\n)`, rewrite(`(\t\t[A-Z])(.*\n)`, "$0${1}0$2")},
	{"F20", "par mark left out", "", marketRow + `(?:\d+p.*?)?\d(p)`, to("")},
	{"F20", "stray par mark", "", marketRow + ` (\d\d\d) `, to("@p")},
	{"F20", "stray end mark", "market-mark", marketRow + ` (\d\d\d)",`, to("@e")},
	{"F20", "stray closing mark", "", marketRow + ` (\d\d+) `, to("@c")},
	{"F20", "wrong zone", "", marketRow + `\d([yob])`, to("", "y", "o", "b")},
	{"F21", "an upgrade left out", "", inSupply + `("(?:1[2-9]|[2-4]\d|6[1-8]|8[0-8]|14\d|54\d|611|X\d+)": +\d+, +)`, to("")},
	{"F21", "a row of upgrades left out", "", `(^\t\t"(?:14|15|39|145|544)": +\d+, .*\n)`, to("")},
	{"F22", "field twice", "duplicate", `(price: \d+, )distance`, to("@@")},
	{"F22", "field twice with two values", "", `(count: \d+, )price`, to("@count: 99, ")},
	{"F22", "tile twice in the supply", "", inSupply + `("\d+": +\d+, )`, to("@@")},
	{"F22", "id twice in a list", "", `(?:rusts_on|blocks|home_hexes|steps|lays_tiles): \[("\w+")`, to("@, @")},
	{"F22", "order twice", "", `\{order: ([2-6]),`, plus(-1)},
	{"F23", "no rusting", "", `(, rusts_on: \[[^\]]*\])`, to("")},
	{"F23", "rusts on the first train", "rust", `distance: [3-5], rusts_on: \["(\d+|D)"\]`, to("2")},
	{"F23", "rusts one train early or late", "", `rusts_on: \["([45])"\]`, plus(-1, 1)},
	{"F24", "company in CEL", "unknown-name", `(?:company|private)\('(\w+)'\)`, to("@X")},
	{"F24", "tile in CEL", "", `tile\.name (?:==|in) \[?'(\w+)'`, to("@9")},
	{"F24", "tile of an ability", "", `lays_tiles: \["(\w+)"`, to("@99")},
	{"F24", "option", "", `(?:needs|excludes): \["(\w+)"`, dropLetter},
	{"F24", "certificate", "", `comes_with: \["([^"]+)"`, to("@9")},
	{"F24", "phase in CEL", "", `(?:from_phase\(|phase\.name (?:==|in) \[?)'(\w+)'`, to("@X")},
	{"F25", "variant keeps a company whose home it lacks", "unknown-name", `remove: \{companies: \["SPB", ("SB", )`, to("")},
	{"F25", "variant moves no home", "", `(UG1: home: "G12", )`, to("")},
	{"F25", "variant for a count that the title lacks", "", `^\t\t?players: \[(\d)\]`, to("7")},
	{"F25", "variant for every count", "", `variants: \w+: \{\n.*\n(\t\tplayers: \[2\]\n)`, to("")},
	{"F26", "row left out", "missing", `(?:cash|certificate_limit): \{.*?(, "4": \d+)`, to("")},
	{"F26", "rows swapped", "", `(?:cash|certificate_limit): \{.*?("3": \d+, "4": \d+)`,
		rewrite(`"3": (\d+), "4": (\d+)`, `"3": $2, "4": $1`)},
	{"F26", "wrong digit", "", `cash: \{.*?"4": (\d+)`, otherDigit},
	{"F26", "small bank", "", `bank: +\d+(0)$`, to("")},
	{"F27", "no trigger", "phase", `(on: \["\w+"\], )train_limit`, to("")},
	{"F27", "wrong trigger", "", ` on: \["([3-5])"\], train_limit`, plus(1, -1)},
	{"F27", "a train that never runs out", "", `order: [1-3], count: (\d+)`, to(`"unlimited"`)},
	{"F28", "track of a fixed hex turned", "", hexLine + `.*color: "(?:red|gray)".*?a:(\d)`, turn},
	{"F28", "track of a yellow hex turned", "", hexLine + `.*color: "yellow".*?a:(\d)`, turn},
	{"F29", "floats at an odd figure", "percent", `^(\tphases: \{)$`,
		to("\tvalues: planted: {says: \"It floats.\", point: \"float_percent\", when: \"phase.order == 0\", value: 0}\n@")},
	{"F29", "percentage mistyped", "", `(?:holding|floating|pool)_percent: value: +(\d\d)`, to("@0", "7", "0", "65")},
	{"F29", "percentage in a rule", "", `phase.name == '\d' \? (\d0)`, to("0", "@0", "25")},
	{"F30", "stop left out", "", hexLine + `name: "[^"]+", track: "((?:city|town)=revenue:0;?)(?:upgrade|border|label|")`, to("")},
	{"F30", "name on open land", "place-name", hexLine + `()\}`, to(`name: "Newtown"`)},
	{"F31", "open hex left out", "", `^\t\t"([A-Z]\d+ ).*": +\{\}`, to("")},
	{"F31", "any hex left out", "", `(` + hexLine + `.*\n)`, to("")},
	{"F31", "hex off the grid", "stray-hex", `^\t\t"[A-Z](\d+) .*": +\{\}`, plus(1)},
	{"F31", "hex far away", "", `^\t\t"[A-Z](\d+) .*": +\{\}`, plus(40)},
	{"F32", "path twice", "track", `(;path=a:\d,b:_0)[;"]`, to("@@")},
	{"F32", "path to the wrong stop", "", `path=a:\d,b:_(1)`, to("0")},
	{"F32", "path to itself", "", `path=(a:\d),b:_0[;"]`, to("a:_0")},
	{"F32", "path to an edge for a stop", "", tileLine + `city.*path=a:[1-5],b:(_)0`, to("")},
	{"F33", "rusts on no train", "unknown-name", `rusts_on: \["(\w+)"`, to("@X")},
	{"F33", "phase awaits no train", "", ` on: \["(\w+)"\], train_limit`, to("@+@")},
	{"F33", "discount for no train", "", `trade_in: \{?"(\w+)"`, to("@T")},
	{"F34", "colour left out of a phase", "", `tiles: \["yellow", .*(, "\w+")\]`, to("")},
	{"F34", "tile of another colour", "", `^\t\t"\w+": +\{color: "(\w+)"`, to("yellow", "green", "brown", "gray")},
	{"F34", "tile of a colour that is never laid", "tile-color", `^\t\t"\d+": +\{color: "(green|brown)"`, to("red")},
	{"F35", "kind left out of a limit", "train-limit", `train_limit: \{.*?((?:regional|major): \d, |, (?:regional|major): \d)`, to("")},
	{"F35", "first kind left out of a limit", "", `train_limit: \{("?[\w-]+"?: \d, )`, to("")},
	{"F35", "kind misspelt in a limit", "", `train_limit: \{([a-z]+)`, dropLetter},
	{"F35", "limit too high", "", `on: .*train_limit: (\d)`, plus(2)},
	{"F36", "shares do not add up", "shares", `shares: (lib.ten_shares)`, to("[20, 10, 10, 10, 10, 10, 10, 10, 10, 10]")},
	{"F36", "president's certificate is not first", "", `shares: (lib.ten_shares)`, to("[10, 20, 10, 10, 10, 10, 10, 10, 10]")},
	{"F36", "reserved certificate does not exist", "", `reserved: \[(\d)`, to("9")},
	{"F37", "step left out", "stall", `operating: steps: \[.*("(?:token|routes|dividend)", )`, to("")},
	{"F37", "own step left out", "", `steps: \[("\w+", )`, to("")},
	{"F37", "nothing follows a round", "", `(^\t\t+next: \[\{round: "\w+"\}\]\n)`, to("")},
	{"F37", "move in no step", "", `(^\t\t+in: \[.*\]\n)`, to("")},
	{"F38", "hex in CEL", "unknown-name", `hex\('[A-Z](\d+)'\)`, plus(41)},
	{"F38", "hex of an ability", "", `(?:blocks|lays_on|home_hexes): \["[A-Z](\d+)"`, plus(1)},
	{"F38", "hex in lower case", "", `(?:home: |blocks: \[|destination: )"([A-Z]\d+)"`, lower},
	{"F39", "labelled tile that no hex takes", "label", `^(\tsupply: \{)$`, to("@\n\"32\": 1")},
	{"F39", "tile with stops that no hex has", "", `^(\tsupply: \{)$`, to("@\n\"10\": 1", "@\n\"35\": 1", "@\n\"11\": 1")},
	{"F39", "the first tile of a chain left out", "", inSupply + `("(?:53|54|59|403|401|498|499|201|121)": +\d+,? *)`, to("")},
}
