package state

import (
	"os"
	"testing"
)

func TestTheFileCatchesUpBeforeTheWALIsFull(t *testing.T) {
	path := newFile(t)
	s := openStore(t, path)
	for range checkpointEvery {
		play(t, s, reef, nextRound)
	}
	alone := newFile(t)
	succeed(t, s.checkpoints.without(func() error { return os.WriteFile(alone, must(os.ReadFile(path)), 0o600) }))
	equal(t, "the round in the file without its WAL", view(t, openStore(t, alone), reef).Table.Scene.Round, 1+checkpointEvery)
}
