package asset

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"strings"

	"golang.org/x/text/encoding/ianaindex"

	"vole/tools/internal/plain"
)

// DecodeJSON is json.Unmarshal, with the line in its errors.
func DecodeJSON[T any](data []byte, value *T) error {
	data = plain.Decode(data)
	err := json.Unmarshal(data, value)
	line := func(offset int64) int { return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n")) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && int(syntax.Offset) == len(data) && strings.HasPrefix(err.Error(), "unexpected end") {
		return fmt.Errorf("line %d: the file is cut short", line(syntax.Offset))
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", line(syntax.Offset), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d: %q can't be a JSON %s", line(mismatch.Offset), mismatch.Field, mismatch.Value)
	}
	return err
}

// DecodeXML is xml.Unmarshal for a file whose root has the given name, with the line in its errors.
func DecodeXML[T any](data []byte, root string, value *T) error {
	text := plain.Decode(data)
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.CharsetReader = func(label string, input io.Reader) (io.Reader, error) {
		if len(text) != len(data) || strings.HasPrefix(strings.ToLower(label), "utf") {
			return input, nil // it is UTF-8 by now
		}
		encoding, _ := ianaindex.IANA.Encoding(label)
		if encoding == nil {
			return nil, errors.New("save the file as UTF-8")
		}
		return encoding.NewDecoder().Reader(input), nil
	}
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return fmt.Errorf("it has no <%s>", root)
		}
		if err != nil {
			return err
		}
		start, ok := token.(xml.StartElement)
		if !ok {
			continue
		}
		if start.Name.Local != root {
			return fmt.Errorf("it holds <%.20s> in place of <%s>", start.Name.Local, root)
		}
		err = decoder.DecodeElement(value, &start)
		if _, syntax := errors.AsType[*xml.SyntaxError](err); err != nil && !syntax {
			line, _ := decoder.InputPos()
			return fmt.Errorf("line %d: %w", line, err)
		}
		return err
	}
}

// Round returns the pixel nearest to an editor's coordinate, within what any map can span.
func Round(x float64) int { return int(math.Floor(Finite(max(-1<<29, min(x, 1<<29))) + 0.5)) }

// Finite returns x, or 0 in place of a value that Go source can't spell.
func Finite(x float64) float64 {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return 0
	}
	return x
}

// Alpha turns an opacity from 0 to 1 into one from 0 to 255, rounding as Tiled does.
func Alpha(opacity float64) uint8 { return uint8(int(Finite(max(0, min(opacity, 1)))*256) * 255 >> 8) }

// Lines yields the lines of a text that aren't blank, trimmed, with their numbers.
// A line ends with LF, CRLF or CR.
func Lines(text []byte) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))) {
			number++
			line = strings.TrimSpace(line)
			if line != "" && !yield(number, line) {
				return
			}
		}
	}
}
