package match

import (
	"crypto/subtle"

	"github.com/sandtable-games/sandtable/game"
)

// ScreenKey is the secret that makes a spectator the big screen of this table and of its rematches.
func (s *Snapshot) ScreenKey() string {
	if s.Terms.ScreenKey != "" {
		return s.Terms.ScreenKey
	}
	return ownInvite(s.Terms.Invite, game.Spectator)
}

// IsScreenKey reports whether key is the ScreenKey.
func (s *Snapshot) IsScreenKey(key string) bool {
	return key != "" && s.HasParty() && subtle.ConstantTimeCompare([]byte(key), []byte(s.ScreenKey())) == 1
}
