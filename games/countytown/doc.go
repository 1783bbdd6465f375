// Package countytown is Assault on the County Town, a hex wargame for two.
//
// Beyond game.State, the package exports what a bot needs to read the board and to build moves.
//
// # Where each rule is
//
// Comments and refusals cite rules by number; docs/county-town.md lists them with their sources.
// A line covers the parts of its rule, such as C6.3.
//
//	C1   the map             rules_map.go
//	C2   units and stacking  rules_units.go rules_stacking.go
//	C3   zones of control    rules_zone.go
//	C4   set-up              rules_setup.go
//	C5   a turn              rules_turn.go
//	C6   movement            rules_movement.go
//	C7   combat              rules_combat.go
//	C8   results             rules_results.go
//	C9   recovery            rules_recovery.go
//	C10  victory             rules_victory.go rules_goal.go
//
// # The other files
//
//	edition*  an edition and a position as written, their checks, and the compiled Rules
//	move*     moves: applying, listing, parsing and picking them, and why one is refused
//	state*    the State and its audit
//	view*     what a client or a report is given: views, events, help, layout and prompts
package countytown
