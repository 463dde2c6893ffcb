package builtin

// Topic is what the entry of an effect is about.
type Topic string

// The topics.
const (
	Payment    Topic = "payment"
	Transfer   Topic = "transfer"
	Presidency Topic = "president"
	Pricing    Topic = "price"
	Closing    Topic = "closing"
	NewPhase   Topic = "phase"
	Building   Topic = "map"
	News       Topic = "event"
)

var topics = map[Verb]Topic{paid: Payment, gave: Transfer, elected: Presidency, priced: Pricing, closed: Closing, phaseBegan: NewPhase,
	laid: Building, cleared: Building, placed: Building, lifted: Building, said: News, Told: News}

// Topic is empty for an entry that reports neither an effect nor an event.
func (e Entry) Topic() Topic { return topics[e.Verb] }
