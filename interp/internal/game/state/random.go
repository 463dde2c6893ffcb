package state

import (
	"crypto/sha256"
	"encoding/binary"
)

// SiteSeeds is how many states the generator of 18xx.games has. They are few enough to try them all, so a shuffle of its is no secret.
const SiteSeeds = 1 << 31

// Seed starts the generator that 18xx.games uses.
func (s *State) Seed(seed int64) { s.Random, s.Key = (seed%SiteSeeds+SiteSeeds)%SiteSeeds, 0 }

// Draw returns the next number below SiteSeeds: that of the site's generator, or a hash of the Key and a counter.
func (s *State) Draw() int {
	if s.Key == 0 {
		s.Random = (1103515245*s.Random + 12345) % SiteSeeds
		return int(s.Random)
	}
	s.Random++
	sum := sha256.Sum256(binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, uint64(s.Key)), uint64(s.Random)))
	return int(binary.BigEndian.Uint32(sum[:]) % SiteSeeds)
}
