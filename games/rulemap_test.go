package games_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	// documentedRule matches a row of the table of rules, less the number of its part.
	documentedRule = regexp.MustCompile(`(?m)^\| ([A-Z]\d+)[. ]`)
	mappedRule     = regexp.MustCompile(`(?m)^//\t([A-Z]\d+) .*$`)
	goFile         = regexp.MustCompile(`\w+\.go`)
)

func TestEachDocGoMapsEveryRuleToItsFiles(t *testing.T) {
	for folder, page := range map[string]string{"countytown": "county-town.md", "nuclearwar": "nuclear-war.md"} {
		t.Run(folder, func(t *testing.T) {
			var documented, mapped, named []string
			for _, row := range documentedRule.FindAllStringSubmatch(read(t, "..", "docs", page), -1) {
				documented = append(documented, row[1])
			}
			for _, line := range mappedRule.FindAllStringSubmatch(read(t, folder, "doc.go"), -1) {
				rule, files := line[1], goFile.FindAllString(line[0], -1)
				if len(files) > 0 {
					mapped, named = append(mapped, rule), append(named, files...)
				}
				for _, file := range files {
					if !regexp.MustCompile(`\b` + rule + `\b`).MatchString(read(t, folder, file)) {
						t.Errorf("%s is mapped to %s, which does not cite it", rule, file)
					}
				}
			}
			if documented = slices.Compact(documented); !slices.Equal(mapped, documented) {
				t.Errorf("doc.go maps %v, but %s lists %v", mapped, page, documented)
			}
			files, _ := filepath.Glob(filepath.Join(folder, "rules_*.go"))
			for _, file := range files {
				if !strings.HasSuffix(file, "_test.go") && !slices.Contains(named, filepath.Base(file)) {
					t.Errorf("doc.go maps no rule to %s", file)
				}
			}
		})
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
