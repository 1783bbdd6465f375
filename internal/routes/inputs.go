package routes

import (
	"strings"

	"github.com/sandtable-games/sandtable/internal/api"
)

// Request is a JSON body with no other input.
type Request[T any] struct{ Body T }

// AtTable names a table and who is asking.
type AtTable struct {
	ID            string `path:"id"`
	Authorization string `header:"Authorization" doc:"Bearer and a seat's token. Without it the caller is a spectator."`
}

// Caller returns the same in api's terms.
func (a *AtTable) Caller() api.Caller {
	return api.Caller{Table: a.ID, Token: bearerToken(a.Authorization)}
}

func bearerToken(text string) string {
	if scheme, token, ok := strings.Cut(text, " "); ok && strings.EqualFold(scheme, "bearer") {
		text = token
	}
	return strings.TrimSpace(text)
}

// ForView is AtTable for a call that answers with the view. Embedded inputs are exported so that they can be filled in.
type ForView struct {
	AtTable
	Rich  bool `query:"rich" doc:"Ask for the rich view."`
	Since int  `query:"since" default:"-1" doc:"In a rich view, give the steps since this version; 0 gives them all."`
}

func (v *ForView) detail() api.Detail { return api.Detail{Rich: v.Rich, Since: v.Since} }

// TableRequest is a JSON body for a table.
type TableRequest[T any] struct {
	AtTable
	Body T
}

type viewRequest[T any] struct {
	ForView
	Body T
}

type seatRequest[T any] struct {
	AtTable
	Seat string `path:"seat"`
	Body T
}

type whyRequest struct {
	Move string `json:"move"`
}

type summariesRequest struct {
	Tables []string `json:"tables" nullable:"false" maxItems:"100"`
}
