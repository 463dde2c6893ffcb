package lint

// Levels gives the level of each code, as the manual words it.
func Levels() map[string]string {
	levels := map[string]string{}
	for _, name := range otherCodes {
		levels[name] = "Error"
	}
	for name, c := range codes {
		levels[name] = "Warning"
		if c.severity.String() == "error" {
			levels[name] = "Error"
			if c.waivable {
				levels[name] = "Error, waivable"
			}
		}
	}
	return levels
}
