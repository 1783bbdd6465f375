package store

import (
	"context"
)

// Setting returns a named value, storing the one that create makes if there is none yet.
// Servers that race all get the same value.
func (s *Store) Setting(ctx context.Context, name string, create func() ([]byte, error)) ([]byte, error) {
	for {
		value, found, err := s.LookupSetting(ctx, name)
		if found || err != nil {
			return value, err
		}
		if value, err = create(); err != nil {
			return nil, err
		}
		if err := s.put(ctx, name, value, false); err != nil {
			return nil, err
		}
	}
}

// LookupSetting returns a named value, if there is one.
func (s *Store) LookupSetting(ctx context.Context, name string) (value []byte, found bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return s.db.get(ctx, name)
}

// PutSetting stores a named value in place of any other.
func (s *Store) PutSetting(ctx context.Context, name string, value []byte) error {
	return s.put(ctx, name, value, true)
}

// DeleteSetting forgets a named value.
func (s *Store) DeleteSetting(ctx context.Context, name string) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return s.db.remove(ctx, name)
}

func (s *Store) put(ctx context.Context, name string, value []byte, replace bool) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if value == nil {
		value = []byte{} // the drivers write nil as NULL
	}
	return s.db.put(ctx, name, value, replace)
}
