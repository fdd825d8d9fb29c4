package sandbox

import (
	"bytes"
	"io"
)

// printer gathers what a cart prints in a tick, and keeps apart the report that
// Go prints as it dies.
type printer struct {
	output    io.Writer
	text      []byte
	report    []byte
	reporting bool
}

// opensReport reports whether a write is the Go runtime starting to explain a
// crash. It writes these words by themselves, where a cart's line is one write.
func opensReport(text []byte) bool {
	return string(text) == "panic: " || string(text) == "fatal error: " ||
		bytes.HasPrefix(text, []byte("runtime: ")) && !bytes.HasSuffix(text, []byte("\n"))
}

func (p *printer) write(text []byte) {
	p.reporting = p.reporting || opensReport(text)
	to := &p.text
	if p.reporting {
		to = &p.report
	}
	*to = append(*to, text[:min(len(text), OutputLimit-len(*to))]...)
}

// takeReport removes and returns the report, if there is one.
func (p *printer) takeReport() string {
	report := string(p.report)
	p.report = p.report[:0]
	return report
}

// endTick passes the text on. An output that fails is no fault of the cart's.
func (p *printer) endTick() {
	full := max(len(p.text), len(p.report)) == OutputLimit
	text := append(p.text, p.report...) // a report with no crash was only a cart's words
	if full {
		text = append(text, "\n[the cart printed more in this tick than the console shows]\n"...)
	}
	if p.output != nil && len(text) > 0 {
		_, _ = p.output.Write(text)
	}
	p.text, p.report, p.reporting = text[:0], p.report[:0], false
}
