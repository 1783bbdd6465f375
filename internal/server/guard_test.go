package server

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"testing/fstest"
)

func withLimits(change func(*Limits)) func(*setting) {
	return func(set *setting) {
		set.server.Limits = DefaultLimits
		change(&set.server.Limits)
	}
}

func TestOtherSitesAreRefused(t *testing.T) {
	s := newSite(t, func(set *setting) { set.server.Origins = []string{"https://friend.example"} })
	for _, c := range []struct {
		headers []string
		status  int
	}{
		{[]string{"Content-Type", "application/x-www-form-urlencoded"}, 201},
		{[]string{"Origin", s.url}, 201},
		{[]string{"Origin", "https://friend.example"}, 201},
		{[]string{"Origin", "https://elsewhere.example"}, 403},
		{[]string{"Origin", "null"}, 403},
		{[]string{"Sec-Fetch-Site", "cross-site"}, 403},
		{[]string{"Origin", "https://elsewhere.example", "X-Forwarded-Host", "elsewhere.example"}, 403},
	} {
		t.Log(c.headers)
		answer := s.call("POST /api/tables", skirmish(), c.headers...).is(c.status).lacks("Access-Control", "unsafe-")
		if !strings.Contains(answer.header.Get("Content-Security-Policy"), "default-src 'self'") {
			t.Errorf("headers %v", answer.header)
		}
	}
}

func TestLimitsForEachClient(t *testing.T) {
	s := newSite(t, withLimits(func(l *Limits) { l.Body, l.TablesPerHour, l.Connections, l.AnalysesPerMinute = 1000, 1, 2, 1 }))
	s.call("POST /api/replay", strings.Repeat(" ", 1001)).is(413, "why.args.limit", 1000)
	unmeasured, err := http.Post(s.url+"/api/replay", "", io.MultiReader(strings.NewReader(strings.Repeat(" ", 1001))))
	if err != nil {
		t.Fatal(err)
	}
	defer unmeasured.Body.Close()
	if unmeasured.StatusCode != http.StatusRequestEntityTooLarge {
		t.Errorf("a body of no stated length got status %d", unmeasured.StatusCode)
	}

	spectator := s.open(skirmish())
	if wait := s.call("POST /api/tables", skirmish(), "X-Forwarded-For", "203.0.113.1").is(429, "why.key", "problem.too_many_tables").header.Get("Retry-After"); len(wait) != 4 {
		t.Errorf("Retry-After is %q, want about an hour", wait)
	}
	first, _ := spectator.follow(nil), spectator.follow(nil)
	if _, status := spectator.dial(nil); status != 429 {
		t.Errorf("a third connection got status %d", status)
	}
	_ = first.ws.CloseNow()
	s.eventually("a connection is free", func() bool { l, _ := spectator.dial(nil); return l != nil })
	spectator.call("GET /chances", nil).is(403)
	spectator.call("GET /chances", nil).is(429)

	s = newSite(t, withLimits(func(l *Limits) { l.RequestsPerSecond = 1 }))
	l := s.open(skirmish()).follow(nil)
	l.next()
	s.eventually("requests are refused", func() bool { return s.call("GET /api/games", nil).text("why.key") == "problem.too_many_requests" })
	s.eventually("frames are refused", func() bool { l.say(`{"ping": 1}`); return l.next().number("problem.status") == 429 })
	s.call("GET /healthz", nil).is(200)
}

func TestALargeCallCountsAsSeveral(t *testing.T) {
	s := newSite(t, withLimits(func(l *Limits) { l.RequestsPerSecond = 1 }))
	padded := `{"text": "a"}` + strings.Repeat(" ", burstSeconds*bytesPerRequest)
	s.call("POST /api/qr", padded).is(200)
	// Small calls would all fit in the burst.
	for range burstSeconds - 1 {
		if s.call("POST /api/qr", padded).status == 429 {
			return
		}
	}
	t.Error("none was refused")
}

func TestTheDefaultLimitsSuitAFullHouse(t *testing.T) {
	s := newSite(t, withLimits(func(*Limits) {}))
	spectator := s.open(humans("nuclear-war", 6))
	for _, seat := range []string{"p1", "p2", "p3", "p4", "p5", "p6"} {
		player := spectator.sit(seat)
		for range 6 {
			player.follow(object{"rich": true}).next().has("seat", seat)
		}
		for range 100 {
			player.view()
		}
	}
}

func TestClientsBehindATrustedProxy(t *testing.T) {
	s := newSite(t, withLimits(func(l *Limits) { l.TablesPerHour = 1 }), func(set *setting) {
		set.server.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8"), netip.MustParsePrefix("10.0.0.0/8")}
	})
	for _, c := range []struct {
		forwarded string
		status    int
	}{
		{"203.0.113.1", 201},
		{"203.0.113.2", 201},
		{"203.0.113.1", 429},
		{"198.51.100.9, 203.0.113.1", 429},
		{"203.0.113.1:4711, 10.1.2.3", 429},
		{"::ffff:203.0.113.2", 429},
		{"2001:db8::1", 201},
		{"2001:db8::2", 429},
		{"2001:db8:0:1::1", 201},
		{"nonsense", 201},
		{"203.0.113.77, other nonsense", 429},
	} {
		t.Log(c.forwarded)
		s.call("POST /api/tables", skirmish(), "X-Forwarded-For", c.forwarded, "X-Forwarded-Host", "games.example", "Origin", "https://games.example").is(c.status)
	}
}

func TestTheClientIsServed(t *testing.T) {
	script := strings.Repeat("console.log(1);", 100)
	s := newSite(t, func(set *setting) {
		set.server.Client = fstest.MapFS{"index.html": {Data: []byte("<p>")}, "assets/app-1.js": {Data: []byte(script)}, "app.webmanifest": {Data: []byte("{}")}}
	})
	for path, want := range map[string][3]string{
		"/":                {"<p>", "text/html; charset=utf-8", "no-cache"},
		"/index.html":      {"<p>", "text/html; charset=utf-8", "no-cache"},
		"/t/some-table":    {"<p>", "text/html; charset=utf-8", "no-cache"},
		"/app.webmanifest": {"{}", "application/manifest+json", "no-cache"},
		"/assets/app-1.js": {script, "text/javascript; charset=utf-8", "public, max-age=31536000, immutable"},
	} {
		answer := s.call("GET "+path, nil, "Accept-Encoding", "gzip;q=0").is(200)
		if got := [3]string{string(answer.raw), answer.header.Get("Content-Type"), answer.header.Get("Cache-Control")}; got != want {
			t.Errorf("%s is %q, want %q", path, got, want)
		}
		s.call("GET "+path, nil, "Accept-Encoding", "identity", "If-None-Match", answer.header.Get("ETag")).is(304)
	}
	s.call("GET /assets/gone.js", nil).is(404)
	s.call("POST /", nil).is(405)
	for _, path := range []string{"/assets/app-1.js", "/api/openapi.json"} {
		compressed := s.call("GET "+path, nil, "Accept-Encoding", "br, gzip").raw
		if !bytes.Equal(must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(compressed))))), s.call("GET "+path, nil, "Accept-Encoding", "identity").raw) {
			t.Errorf("%s differs when compressed", path)
		}
	}
}

func TestHealthAndMetrics(t *testing.T) {
	s := newSite(t)
	s.call("GET /healthz", nil).is(200)
	_, china, _ := s.skirmish()
	china.follow(nil).next()
	china.play("end")
	metrics := s.call("GET /metrics", nil).is(200).lacks(china.id)
	for _, line := range []string{"sandtable_tables 1\n", "sandtable_connections 1\n", "sandtable_moves_total 1\n",
		`sandtable_request_seconds_count{route="POST /api/tables",status="201"} 1`} {
		if !bytes.Contains(metrics.raw, []byte(line)) {
			t.Errorf("no %q among the metrics", line)
		}
	}
	down := newSite(t, func(set *setting) {
		set.server.Ready = func(context.Context) error { return errors.New("no route to db.internal") }
	})
	down.call("GET /healthz", nil).is(503).lacks("db.internal")
}
