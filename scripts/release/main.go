// Release builds an archive for each system, with checksums. Run it from the top of the checkout:
//
//	go run ./scripts/release -version v1.0.0
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

const allTargets = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"

var manuals = []string{"LICENSE", "README.md", "README.zh.md", "README.ja.md"}

func main() {
	version := flag.String("version", "", "the release's name, such as v1.0.0")
	out := flag.String("out", "release", "the folder to write into")
	targets := flag.String("targets", allTargets, "the systems to build for")
	flag.Parse()
	log.SetFlags(0)
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(*version) {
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
	for _, name := range targets {
		system, processor, _ := strings.Cut(name, "/")
		t := target{system, processor}
		files, err := t.contents(version)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		pack, extension := tarGz, ".tar.gz"
		if system == "windows" {
			pack, extension = zipped, ".zip"
		}
		archive, err := pack(files)
		if err != nil {
			return err
		}
		file := fmt.Sprintf("sandtable_%s_%s_%s%s", version, system, processor, extension)
		if err := os.WriteFile(filepath.Join(out, file), archive, 0o666); err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive), file)
		fmt.Println(filepath.Join(out, file))
	}
	return os.WriteFile(filepath.Join(out, "checksums.txt"), []byte(checksums.String()), 0o666)
}

type target struct{ system, processor string }

func (t target) goCommand(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.processor)
	command.Stderr = os.Stderr
	output, err := command.Output()
	return strings.TrimSpace(string(output)), err
}

func (t target) contents(version string) ([]file, error) {
	program, err := t.build(version)
	if err != nil {
		return nil, err
	}
	licences, err := t.licences()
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

func (t target) build(version string) (file, error) {
	program := file{name: "sandtable", mode: 0o755}
	if t.system == "windows" {
		program.name += ".exe"
	}
	scratch, err := os.MkdirTemp("", "sandtable-release")
	if err != nil {
		return program, err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, program.name)
	if _, err := t.goCommand("build", "-trimpath", "-ldflags=-s -w -X main.release="+version, "-o", path, "./cmd/sandtable"); err != nil {
		return program, err
	}
	program.data, err = os.ReadFile(path)
	return program, err
}
