package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sandtable-games/sandtable/internal/dice"
)

func verifyCommand() *cobra.Command {
	var commitment string
	command := &cobra.Command{
		Use:   "verify RECORD",
		Short: "Check a finished game's dice",
		Long: `Verify checks that every deal, draw and roll in a record follows from the seed that the table
committed to before seats were taken, and from the players' own randomness. "-" is standard input.`,
		Example: `  sandtable verify game.json
  sandtable verify game.json --commitment HASH    also compare with the hash that the table showed`,
		Args: showUsageOnError(cobra.ExactArgs(1)),
		RunE: func(command *cobra.Command, args []string) error {
			record, err := readRecord(command, args[0])
			if err != nil {
				return err
			}
			checked, err := dice.Verify(record)
			if err != nil {
				return err
			}
			proof, out := record.Dice, command.OutOrStdout()
			if commitment != "" && !strings.EqualFold(strings.TrimSpace(commitment), proof.Commitment) {
				return fmt.Errorf("the record's commitment is %s, not the one given", proof.Commitment)
			}
			fmt.Fprintf(out, "The dice check out: %d moves of chance follow from the seed.\n", checked)
			if proof.Unchecked > 0 {
				fmt.Fprintf(out, "The first %d moves came from another record, and are unchecked.\n", proof.Unchecked)
			}
			fmt.Fprintln(out, "Commitment:", proof.Commitment)
			for _, entropy := range proof.Entropy {
				fmt.Fprintln(out, "A player added:", entropy)
			}
			if len(proof.Entropy) == 0 {
				fmt.Fprintln(out, "No player added randomness, so the server alone chose the dice.")
			}
			return nil
		},
	}
	command.Flags().StringVar(&commitment, "commitment", "", "the `HASH` that the table showed before the game")
	return command
}
