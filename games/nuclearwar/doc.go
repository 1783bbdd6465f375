// Package nuclearwar is the card game Nuclear War, for two to six players.
//
// All figures are millions of people.
//
// # Where each rule is
//
// Comments and refusals cite rules by number; docs/nuclear-war.md lists them with their sources.
// A line covers the parts of its rule, such as N4.2.
//
//	N1  set-up and the deck    rules_setup.go rules_deck.go
//	N2  opening secrets        rules_setup.go
//	N3  first strategy         rules_setup.go rules_turn.go
//	N4  a turn                 rules_turn.go rules_deck.go edition.go
//	N5  secrets                rules_secrets.go
//	N6  an attack              rules_attack.go edition.go edition_compile.go
//	N7  death and retaliation  rules_population.go rules_retaliation.go
//	N8  the end                rules_end.go
//	N9  switches               rules_turn.go rules_attack.go rules_population.go rules_retaliation.go move_legal.go rules_shelters.go
//
// # The other files
//
//	edition*  an edition and a position as written, their checks, and the compiled rules
//	move*     moves: listing, parsing and picking them, and why one is refused
//	party*    what a table needs for a game night, and the score over several games
//	state*    the State, its audit, and what bots may inspect and imagine
//	view*     what a client or a report is given: views, events, help, layout and prompts
package nuclearwar
