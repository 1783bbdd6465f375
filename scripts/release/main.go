// Release builds an archive for each system, the site and the one-file page, with checksums. Run it from the top of the checkout:
//
//	go run ./scripts/release -version v1.0.0
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sandtable-games/sandtable/scripts/internal/gotool"
	"github.com/sandtable-games/sandtable/scripts/internal/site"
)

const allTargets = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"

var manuals = []string{"LICENSE", "README.md", "README.zh.md", "README.ja.md"}

func main() {
	version := flag.String("version", "", "the release's name, such as v1.0.0")
	out := flag.String("out", "release", "the folder to write into")
	targets := flag.String("targets", allTargets, "the systems to build for")
	flag.Parse()
	log.SetFlags(0)
	if !gotool.ValidRelease(*version) {
		log.Fatal("give the release a name of letters, digits and dots, as in -version v1.0.0")
	}
	if err := release(*version, *out, strings.Split(*targets, ",")); err != nil {
		log.Fatal(err)
	}
}

func release(version, out string, targets []string) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var checksums strings.Builder
	write := func(name string, data []byte) error {
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Println(filepath.Join(out, name))
		return os.WriteFile(filepath.Join(out, name), data, 0o666)
	}
	for _, name := range targets {
		system, processor, _ := strings.Cut(name, "/")
		files, err := contents(gotool.Target{System: system, Processor: processor}, version)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		pack, extension := tarGz, ".tar.gz"
		if system == "windows" {
			pack, extension = zipped, ".zip"
		}
		archive, err := pack(files)
		if err == nil {
			err = write(fmt.Sprintf("sandtable_%s_%s_%s%s", version, system, processor, extension), archive)
		}
		if err != nil {
			return err
		}
	}
	if err := releaseSite(version, write); err != nil {
		return fmt.Errorf("the site: %w", err)
	}
	return os.WriteFile(filepath.Join(out, "checksums.txt"), []byte(checksums.String()), 0o666)
}

func releaseSite(version string, write func(name string, data []byte) error) error {
	built, err := site.Build(version)
	if err != nil {
		return err
	}
	var files []file
	for _, name := range slices.Sorted(maps.Keys(built)) {
		files = append(files, file{name, 0o644, built[name]})
	}
	archive, err := zipped(files)
	if err != nil {
		return err
	}
	return errors.Join(write("sandtable_"+version+"_site.zip", archive), write(site.OneFile, built[site.OneFile]))
}

func contents(target gotool.Target, version string) (_ []file, err error) {
	program := file{name: "sandtable", mode: 0o755}
	if target.System == "windows" {
		program.name += ".exe"
	}
	if program.data, err = target.Build("./cmd/sandtable", version); err != nil {
		return nil, err
	}
	licences, err := target.Licences("./cmd/sandtable", "web/dist/licences.txt")
	if err != nil {
		return nil, err
	}
	files := []file{program, {"THIRD-PARTY-LICENCES.txt", 0o644, licences}}
	pages, _ := filepath.Glob("docs/*.*")
	pictures, _ := filepath.Glob("docs/images/*")
	for _, path := range append(append(pages, pictures...), manuals...) {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, file{filepath.ToSlash(path), 0o644, data})
	}
	return files, nil
}
