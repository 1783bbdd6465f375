package main

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/coach"
	"github.com/sandtable-games/sandtable/internal/problem"
	"github.com/sandtable-games/sandtable/internal/refusal"
	"github.com/sandtable-games/sandtable/internal/trial"
)

// TestAllThatIsSaidIsTranslated demands a message in each language for every phrase and event.
func TestAllThatIsSaidIsTranslated(t *testing.T) {
	const client = "../../web/src/"
	for _, language := range []string{"en", "zh", "ja"} {
		shared := append(messageKeys(t, client+"shell", language), messageKeys(t, client+"editor", language)...)
		checkTranslated(t, "the shell in "+language, shared, game.Phrases, bot.Phrases, refusal.Phrases, api.Phrases, coach.Phrases, problem.Phrases, trial.Phrases)
		for _, kit := range kits {
			own := messageKeys(t, client+"games/"+kit.Game.Name, language)
			checkTranslated(t, kit.Game.Name+" in "+language, own, kit.Game.Phrases, kit.Phrases)
		}
	}
}

func checkTranslated(t *testing.T, where string, messages []string, books ...*game.Phrasebook) {
	t.Helper()
	for _, book := range books {
		for _, key := range book.Keys() {
			// A message may come in forms, such as key_one and key_other.
			if !slices.ContainsFunc(messages, func(message string) bool {
				return message == key || strings.HasPrefix(message, key+"_") || strings.HasPrefix(message, key+".")
			}) {
				t.Errorf("%s lacks %s", where, key)
			}
		}
	}
}

func messageKeys(t *testing.T, folder, language string) (keys []string) {
	t.Helper()
	err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(filepath.ToSlash(path), "/locales/"+language+".json") {
			return err
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		var messages map[string]string
		err = json.Unmarshal(data, &messages)
		for key, text := range messages {
			if text != "" {
				keys = append(keys, key)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return keys
}
