package schedule

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestASlowAnalysisLetsABotThinkAndStopsWithItsCaller(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const stepLength = 300 * time.Millisecond
		s, ended := New(1), make(chan error)
		ctx, leave := context.WithCancel(t.Context())
		go func() { ended <- s.RunAnalysis(ctx, func() bool { time.Sleep(stepLength); return true }) }()
		synctest.Wait()

		asked := time.Now()
		if err := s.RunBot(t.Context(), true, true, func() {}); err != nil || time.Since(asked) > turnLength+stepLength {
			t.Errorf("the bot waited %v, %v", time.Since(asked), err)
		}
		leave()
		left := time.Now()
		if err := <-ended; !errors.Is(err, context.Canceled) || time.Since(left) > stepLength {
			t.Errorf("the analysis went on for %v, and gave %v", time.Since(left), err)
		}
	})
}
