package rules

// Marker is text that an editor puts in place of an expression, to learn what is in scope there.
// It is not CEL, so no title that loads has it.
const Marker = "?marker?"

// Members lists the ids of a domain.
func (c *Compiler) Members(domain string) []string { return c.members(domain) }
