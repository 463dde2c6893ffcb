package lint

// Levels gives the level of each code, as the manual words it.
func Levels() map[string]string {
	levels := map[string]string{}
	for _, name := range otherCodes {
		levels[name] = "Error"
	}
	for name, c := range codes {
		if levels[name] = "Warning"; c.severity.String() == "error" {
			if levels[name] = "Error"; c.waivable {
				levels[name] = "Error, waivable"
			}
		}
	}
	return levels
}
