// Site writes the site that needs no server, and the same as one file. Run it from the top of the checkout:
//
//	go run ./scripts/site -o DIR
package main

import (
	"flag"
	"fmt"
	"log"
	"path/filepath"

	"github.com/sandtable-games/sandtable/scripts/internal/gotool"
	"github.com/sandtable-games/sandtable/scripts/internal/site"
)

func main() {
	out := flag.String("o", "", "the `folder` to write into")
	version := flag.String("version", "development", "the release's `name`, such as v1.0.0")
	flag.Parse()
	log.SetFlags(0)
	if *out == "" || flag.NArg() > 0 {
		log.Fatal("name the folder to write into, as in -o site")
	}
	if !gotool.ValidRelease(*version) {
		log.Fatal("give the release a name of letters, digits and dots, as in -version v1.0.0")
	}
	files, err := site.Build(*version)
	if err == nil {
		err = files.Write(*out)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Put %s on any file server, or open %s.\n", *out, filepath.Join(*out, site.OneFile))
}
