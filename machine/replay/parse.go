package replay

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"

	"vole/machine"
)

// Limits of a log.
const (
	MaxTicks = 1000 * 3600 * machine.TicksPerSecond // a thousand hours
	MaxSize  = 256 << 20                            // bytes of text
)

// Read reads the log in a file.
func Read(path string) (*Log, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, MaxSize+1))
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// Parse reads a log's text. Errors begin with name and the number of the line.
func Parse(name string, text []byte) (*Log, error) {
	if len(text) > MaxSize {
		return nil, fmt.Errorf("%s: it is over %d MiB, the limit for an input log", name, MaxSize>>20)
	}
	lines := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(string(text))
	if strings.ContainsRune(lines, 0) {
		return nil, fmt.Errorf("%s: it isn't UTF-8 text; if it is an input log, save it as UTF-8", name)
	}
	log, number := new(Log), 0
	for line := range strings.Lines(lines) {
		number++
		if err := log.parseLine(line); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		}
	}
	return log, nil
}

func (l *Log) parseLine(line string) error {
	words, err := split(line)
	switch {
	case err != nil || len(words) == 0:
		return err
	case words[0][0] >= '0' && words[0][0] <= '9':
		return l.parseChange(words[0], words[1:])
	case len(l.changes) > 0:
		return notATick(words[0])
	}
	return l.parseHeader(strings.ToLower(words[0]), words[1:])
}

func notATick(word string) error {
	return fmt.Errorf("%.40q isn't a tick; a line starts with a whole number from 0 to %d, as in \"30 right a\"", word, MaxTicks)
}

// split cuts a line into words, up to any comment. Quotes join, and are removed.
func split(line string) (words []string, err error) {
	for {
		line = strings.TrimLeftFunc(line, unicode.IsSpace)
		if line == "" || line[0] == '#' {
			return words, nil
		}
		end := strings.IndexFunc(line+" ", func(r rune) bool { return unicode.IsSpace(r) || r == '"' || r == '#' })
		word := line[:end]
		line = line[end:]
		if strings.HasPrefix(line, `"`) {
			quoted, err := strconv.QuotedPrefix(line)
			if err != nil {
				return nil, errors.New("quoted text doesn't end, or has a bad escape")
			}
			text, _ := strconv.Unquote(quoted)
			word, line = word+text, line[len(quoted):]
		}
		if word == "" && len(words) == 0 {
			return nil, notATick(word)
		}
		words = append(words, word)
	}
}

func (l *Log) parseHeader(key string, values []string) (err error) {
	value := strings.Join(values, " ")
	switch key {
	case "vole":
		version, err := strconv.Atoi(strings.TrimPrefix(strings.ToLower(value), "replay "))
		if err != nil || version < 1 {
			return errors.New(`the first line of a replay is "vole replay" and a version`)
		}
		if version > Version {
			return fmt.Errorf("the replay has format %d and this Vole reads up to %d; update Vole", version, Version)
		}
	case "cart":
		if len(values) == 0 || len(values) > 2 || len(values) == 2 && strings.Trim(strings.ToLower(values[1]), "0123456789abcdef") != "" {
			return errors.New("cart takes a title in quotes, then a digest in hexadecimal")
		}
		l.Title, l.Digest = values[0], strings.ToLower(strings.Join(values[1:], ""))
	case "seed":
		l.Setup.Seed, err = strconv.ParseUint(value, 10, 64)
		l.Seeded = true
	case "save":
		l.Setup.Save, err = base64.StdEncoding.DecodeString(value)
	case "set":
		l.Setup.Values = append(l.Setup.Values, value)
	case "ticks":
		l.ticks, err = parseTick(value)
	default:
		return notATick(key)
	}
	if err != nil {
		return fmt.Errorf("%.40q isn't a valid value for %s", value, key)
	}
	return l.Setup.Check()
}

func parseTick(word string) (int, error) {
	tick, err := strconv.Atoi(word)
	if err != nil || tick < 0 || tick > MaxTicks {
		return 0, notATick(word)
	}
	return tick, nil
}

func (l *Log) parseChange(tickWord string, words []string) error {
	tick, err := parseTick(tickWord)
	if err != nil {
		return err
	}
	var in machine.Input
	if len(l.changes) > 0 {
		last := &l.changes[len(l.changes)-1]
		if tick <= last.tick {
			return fmt.Errorf("tick %d comes after tick %d; ticks must rise, with all that is held on one line", tick, last.tick)
		}
		in.Pointer.X, in.Pointer.Y = last.pointer.X, last.pointer.Y
		in.Devices = *last.devices
	}
	for i := 0; i < len(words); i++ {
		word := words[i]
		if isHalfAPair(word) && i+1 < len(words) {
			i++ // a pair typed as "at=100, 120"
			word += words[i]
		}
		if err := parseWord(&in, word); err != nil {
			return fmt.Errorf("%.40q: %w", word, err)
		}
	}
	l.add(tick, &in)
	l.ticks = max(l.ticks, tick+1)
	return nil
}

func isHalfAPair(word string) bool {
	name, value, _ := strings.Cut(word, "=")
	name = strings.ToLower(name)
	return strings.HasSuffix(value, ",") && (name == "at" || strings.HasSuffix(name, "stick"))
}
