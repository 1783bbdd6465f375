package sim

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/sandtable-games/sandtable/game"
)

// Merge adds up all the shards of one run, in any order, to the result of that run played whole.
func Merge(shards ...*Result) (*Result, error) {
	if err := checkShards(shards); err != nil {
		return nil, err
	}
	var charts []game.Chart
	for _, chart := range shards[0].Charts {
		charts = append(charts, chart.Chart)
	}
	sum := newResult(shards[0].Setting, charts)
	for _, shard := range shards {
		sum.addLengths(shard.Games, shard.Length.Shortest, shard.Length.Longest)
		sum.Games += shard.Games
		sum.Moves += shard.Moves
		sum.Seconds += shard.Seconds
		sum.NoWinner += shard.NoWinner
		addCounts(sum.Wins, shard.Wins)
		addCounts(sum.BotWins, shard.BotWins)
		addCounts(sum.Endings, shard.Endings)
		addCounts(sum.Length.Histogram, shard.Length.Histogram)
		for i, chart := range shard.Charts {
			addCounts(sum.Charts[i].Counts, chart.Counts)
		}
	}
	sum.computeRates()
	return sum, nil
}

func checkShards(shards []*Result) error {
	if len(shards) == 0 {
		return errors.New("there are no shards to merge")
	}
	first, seen := shards[0], map[int]bool{}
	for _, result := range shards {
		shard := result.shardOrWhole()
		switch {
		case !reflect.DeepEqual(result.Setting, first.Setting) || shard.Count != first.shardOrWhole().Count || len(result.Charts) != len(first.Charts):
			return fmt.Errorf("shard %d/%d is of another run: the game, edition, bots, seed and numbers of games and shards must all agree", shard.Index, shard.Count)
		case shard.Index < 1 || shard.Index > shard.Count:
			return fmt.Errorf("there is no shard %d/%d", shard.Index, shard.Count)
		case seen[shard.Index]:
			return fmt.Errorf("shard %d/%d is given twice", shard.Index, shard.Count)
		case result.Interrupted:
			return fmt.Errorf("shard %d/%d was interrupted; run it again", shard.Index, shard.Count)
		}
		seen[shard.Index] = true
	}
	for index := 1; index <= first.shardOrWhole().Count; index++ {
		if !seen[index] {
			return fmt.Errorf("shard %d/%d is missing", index, first.shardOrWhole().Count)
		}
	}
	return nil
}

func (r *Result) shardOrWhole() Shard {
	if r.Shard == nil {
		return Shard{1, 1}
	}
	return *r.Shard
}
