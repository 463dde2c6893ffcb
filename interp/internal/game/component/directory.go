package component

import "github.com/trestle18xx/trestle/interp/internal/lang/value"

// directory finds the components of a domain by name. A record names thousands, nearly all in a
// few letters, so those are packed into a number and looked for first in a direct-mapped table.
type directory struct {
	all   map[string]value.Value
	short []shortName
}

type shortName struct {
	packed uint32
	ref    value.Ref
}

// packName gives 0 for a name that is too long or empty.
func packName(name string) (packed uint32) {
	if len(name) > 4 {
		return 0
	}
	for i := range len(name) {
		if name[i] == 0 {
			return 0
		}
		packed = packed<<8 | uint32(name[i])
	}
	return packed
}

func (d *directory) entry(packed uint32) *shortName {
	return &d.short[uint64(packed*0x9e3779b1)*uint64(len(d.short))>>32]
}

// find gives nil for a name that it does not have.
func (d *directory) find(name string) value.Value {
	if packed := packName(name); packed != 0 && d.short != nil {
		if e := d.entry(packed); e.packed == packed {
			return e.ref.Kind().Of(e.ref.Index())
		}
	}
	return d.all[name]
}

// add does nothing if the name is taken.
func (d *directory) add(name string, v value.Value) {
	if d.all == nil {
		d.all = map[string]value.Value{}
	}
	if d.all[name] != nil {
		return
	}
	if d.all[name] = v; 3*len(d.all) <= len(d.short) {
		d.enter(name)
		return
	}
	d.short = make([]shortName, 6*len(d.all))
	for name := range d.all {
		d.enter(name)
	}
}

func (d *directory) enter(name string) {
	if packed := packName(name); packed != 0 {
		*d.entry(packed) = shortName{packed, d.all[name].(value.Ref)}
	}
}
