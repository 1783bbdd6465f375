package server

import (
	"context"
	"fmt"
	"strings"

	qr "github.com/piglig/go-qr"

	"github.com/sandtable-games/sandtable/internal/problem"
	"github.com/sandtable-games/sandtable/internal/routes"
)

// quietZone is the margin that scanners need, in modules.
const quietZone = 4

type qrRequest struct {
	Text string `json:"text" minLength:"1" maxLength:"1000"`
}

type qrCode struct {
	Size int    `json:"size" doc:"The side of the square, with its quiet zone."`
	Path string `json:"path" doc:"The dark modules, as an SVG path."`
}

// drawQR takes its text in a body, since an invitation is a secret and queries end up in logs.
func drawQR(_ context.Context, in *routes.Request[qrRequest]) (qrCode, error) {
	code, err := qr.EncodeText(in.Body.Text, qr.Medium)
	if err != nil {
		return qrCode{}, problem.BadRequest("cause", "the text is too long for a QR code")
	}
	var path strings.Builder
	for y := range code.Size() {
		for x := 0; x < code.Size(); x++ {
			first := x
			for x < code.Size() && code.Module(x, y) {
				x++
			}
			if run := x - first; run > 0 {
				fmt.Fprintf(&path, "M%d %dh%dv1h-%dz", first+quietZone, y+quietZone, run, run)
			}
		}
	}
	return qrCode{code.Size() + 2*quietZone, path.String()}, nil
}
