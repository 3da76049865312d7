package discord

import (
	"testing"

	"undertow/bot/discord/discordtest"
)

// The drop races the bot's reading of READY, so it is tried many times.
func TestADropJustAfterReadyIsResumed(t *testing.T) {
	t.Parallel()
	for range 40 {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			d := discordtest.New(t, discordtest.Options{})
			launch(t, d, &handler{})
			d.AwaitReady()
			d.DropGateway()
			d.AwaitReady()
			equal(t, d.Stats().Identifies, 1)
		})
	}
}
