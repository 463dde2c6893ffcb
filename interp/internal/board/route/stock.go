package route

// stock hands out parts of one array.
type stock[T any] struct {
	items []T
	used  int
}

// take returns n zero values.
func (s *stock[T]) take(n int) []T {
	if s.used+n > len(s.items) {
		s.items, s.used = make([]T, n+len(s.items)*3/2), 0
	}
	part := s.items[s.used : s.used+n : s.used+n]
	s.used += n
	clear(part)
	return part
}

// empty returns a list with room for n values.
func (s *stock[T]) empty(n int) []T { return s.take(n)[:0] }

func (s *stock[T]) clone(list []T) []T { return append(s.empty(len(list)), list...) }
