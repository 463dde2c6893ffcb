package builtin

import "sync"

// desk is working space that is large beside a game, and so is lent to one only while it is at work.
// Nothing on it affects an answer, and no value points into it.
type desk struct {
	user *World // the latest
	// kept holds the last few traces, the latest first, since a turn asks about the same ones several times.
	kept [3]*tracing
	// spare is for traces that are used only once.
	spare tracing
}

var idleDesks = sync.Pool{New: func() any { return &desk{kept: [3]*tracing{{}, {}, {}}} }}

func (w *World) borrowed() *desk {
	if w.desk == nil {
		w.borrow()
	}
	return w.desk
}

func (w *World) borrow() {
	if w.desk = idleDesks.Get().(*desk); w.desk.user != w {
		w.desk.user = w
	}
}

// Rest gives up the working space that other games can use.
func (w *World) Rest() {
	if w.desk != nil {
		idleDesks.Put(w.desk)
		w.desk = nil
	}
}
