package server

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	registry *prometheus.Registry
	requests *prometheus.HistogramVec
}

func newMetrics(s *Server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	gauge := func(name, help string, read func() int64) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	counter := func(name, help string, read func() int64) {
		add.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge("sandtable_tables", "Tables in memory.", func() int64 { return s.calls.Tables.Stats().Tables })
	gauge("sandtable_connections", "Open live sockets.", func() int64 { return int64(s.socketCount()) })
	gauge("sandtable_thinking_waiting", "Bots, hints and analyses waiting for a core.", func() int64 { return s.calls.Scheduler.Waiting() })
	counter("sandtable_moves_total", "Moves stored by this server, chance's too.", func() int64 { return s.calls.Tables.Stats().Moves })
	counter("sandtable_store_faults_total", "Calls to the database that failed.", func() int64 { return s.calls.Tables.Stats().StoreFaults })
	return &metrics{registry, add.NewHistogramVec(prometheus.HistogramOpts{
		Name: "sandtable_request_seconds", Help: "Time to answer a call to the API.",
		Buckets: []float64{0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10},
	}, []string{"route", "status"})}
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4})
}

// observe counts a call by its route's pattern, which names no table.
func (m *metrics) observe(pattern string, status int, took time.Duration) {
	m.requests.WithLabelValues(cmp.Or(pattern, "refused"), strconv.Itoa(status)).Observe(took.Seconds())
}

// measuredReply notes an answer's status, and its size before compression.
type measuredReply struct {
	http.ResponseWriter
	status int
	size   int64
}

func (r *measuredReply) Unwrap() http.ResponseWriter { return r.ResponseWriter }

func (r *measuredReply) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

func (r *measuredReply) Write(data []byte) (int, error) {
	r.size += int64(len(data))
	return r.ResponseWriter.Write(data)
}
