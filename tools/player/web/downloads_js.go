package web

import (
	"context"
	"time"

	"vole/tools/capture"
)

// downloads is [player.Captures] by a function that downloads a file.
type downloads func(name string, data []byte)

func (download downloads) Save(name string, data []byte) (string, error) {
	download(name, data)
	return name + " as a download", nil
}

func (downloads) Formats() []string { return []string{"gif"} }

func (downloads) CanRecord(string) error { return nil }

// Record sleeps often, as that is how a goroutine lets the browser, and so the game, go on.
func (download downloads) Record(ctx context.Context, name string, source capture.Source, scale int) (string, error) {
	const work = 6 * time.Millisecond
	var woke time.Time
	rest := func() {
		if time.Since(woke) > work {
			time.Sleep(time.Millisecond)
			woke = time.Now()
		}
	}
	rest()
	data, err := capture.GIF(ctx, func(ctx context.Context, use func(capture.Tick) error) error {
		return source(ctx, func(tick capture.Tick) error {
			rest()
			return use(tick)
		})
	}, capture.Options{Scale: scale, Background: true})
	if err != nil {
		return "", err
	}
	return download.Save(name, data)
}
