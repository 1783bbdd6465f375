package store

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// DefaultPath returns where the SQLite file lives in the user's data folder.
func DefaultPath() (string, error) {
	folder, err := dataFolder()
	if err != nil {
		return "", fmt.Errorf("no data folder (%w); name a database with --db", err)
	}
	return filepath.Join(folder, "sandtable", "sandtable.db"), nil
}

func dataFolder() (string, error) {
	if folder := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(folder) {
		return folder, nil
	}
	switch runtime.GOOS {
	case "windows":
		folder, err := os.UserConfigDir()
		return cmp.Or(os.Getenv("LOCALAPPDATA"), folder), err
	case "darwin":
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

func isPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// filePath resolves a location to a file, so that two names for one file share one lock.
func filePath(location string) (string, error) {
	// A mistyped address must not become a file name, nor be echoed: it may hold a password.
	if location == "" || location == ":memory:" || strings.Contains(location, "://") ||
		strings.HasPrefix(location, "postgres:") || strings.Contains(location, "password=") {
		return "", errors.New("a database is a file's path or an address that starts with postgres://")
	}
	path, err := filepath.Abs(location)
	if err != nil {
		return "", err
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return "", fmt.Errorf("%s is a folder; name a file in it", path)
	}
	return path, nil
}
