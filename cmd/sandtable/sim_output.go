package main

import (
	"bytes"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/sandtable-games/sandtable/internal/simreport"
	"github.com/sandtable-games/sandtable/sim"
)

// simOutput is how a run's or a merge's result is written.
type simOutput struct {
	json   bool
	report string
}

func (o *simOutput) addFlags(command *cobra.Command) {
	command.Flags().BoolVar(&o.json, "json", false, "print one JSON object")
	command.Flags().StringVar(&o.report, "report", "", "write a page of charts to this HTML `file`")
}

// checkReport finds out before a long run that its report could not be written.
func (o *simOutput) checkReport() error {
	if o.report == "" {
		return nil
	}
	file, err := os.OpenFile(o.report, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	return file.Close()
}

func (o *simOutput) write(out io.Writer, result *sim.Result) (err error) {
	if o.json {
		err = printJSON(out, result)
	} else {
		err = simreport.Text(out, result)
	}
	if err != nil || o.report == "" {
		return err
	}
	var page bytes.Buffer
	if err := simreport.Page(&page, result); err != nil {
		return err
	}
	return os.WriteFile(o.report, page.Bytes(), 0o666)
}
