package record

import "runtime"

// Prefetch brings some actions into the processor's cache. A record is large and each action is read
// only once, so a replay would otherwise wait for memory several times in each. Here those waits overlap.
func Prefetch(actions []Action) {
	sum := 0
	for i := range actions {
		a := &actions[i]
		sum += len(a.Type) + len(a.Kind) + len(a.Exchange) + len(a.AutoActions) + initial(a.Hex) + initial(a.Tile) + initial(a.Train)
		for _, id := range a.Shares {
			sum += initial(id)
		}
		for j := range a.Routes {
			sum += initial(a.Routes[j].Train)
			for _, leg := range a.Routes[j].Connections {
				if len(leg) > 0 {
					sum += len(leg[0])
				}
			}
		}
	}
	runtime.KeepAlive(sum)
}

func initial(id ID) int {
	if id == "" {
		return 0
	}
	return int(id[0])
}
