package store

import (
	"bytes"
	"compress/gzip"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// KeepTitle stores a version of a title, unless its digest is there already.
func (s *Store) KeepTitle(ctx context.Context, digest string, title json.Marshaler) error {
	err := s.read(ctx, func(ctx context.Context) error {
		return s.readers.QueryRowContext(ctx, `SELECT digest FROM titles WHERE digest = $1`, digest).Scan(new(string))
	})
	if !errors.Is(err, ErrMissing) {
		return err
	}
	text, err := title.MarshalJSON()
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	if _, err := packer.Write(text); err != nil {
		return err
	}
	if err := packer.Close(); err != nil {
		return err
	}
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `INSERT INTO titles VALUES ($1, $2) ON CONFLICT DO NOTHING`, digest, packed.Bytes())
		return err
	})
}

// Title is the stored form of a version of a title.
func (s *Store) Title(ctx context.Context, digest string) ([]byte, error) {
	var packed, text []byte
	err := s.read(ctx, func(ctx context.Context) error {
		return s.readers.QueryRowContext(ctx, `SELECT packed FROM titles WHERE digest = $1`, digest).Scan(&packed)
	})
	if err != nil {
		return nil, err
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		text, err = io.ReadAll(unpacker)
	}
	if err != nil {
		return nil, fmt.Errorf("the stored title %s is damaged: %w", digest, err)
	}
	return text, nil
}
