package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"vole/tools/internal/plain"
	"vole/tools/player/catalog"
)

const (
	ledgerFile    = "written.jsonl"
	ledgerVersion = 1
)

// A ledger is lines of JSON: a ledgerHead, and then records.
type ledgerHead struct {
	Version int `json:"vole_site_ledger"`
}

// A record says that Write put a file of that digest at a path. It is noted before
// the file is written, so after an interrupted run a path can have several.
type record struct {
	Path   string `json:"path"`
	SHA256 string `json:"sha256"`
	// From, for a cart, is the key of the Input that has its name.
	From string `json:"from,omitempty"`
}

func (r record) line() []byte {
	line, _ := json.Marshal(r) // strings always encode
	return append(line, '\n')
}

func encodeLedger(records []record) []byte {
	data := fmt.Appendf(nil, "{\"vole_site_ledger\":%d}\n", ledgerVersion)
	for _, r := range records {
		data = append(data, r.line()...)
	}
	return data
}

func parseLedger(data []byte) (records []record, err error) {
	decoder := json.NewDecoder(bytes.NewReader(plain.Decode(data)))
	var head ledgerHead
	if err := decoder.Decode(&head); err != nil || head.Version < 1 {
		return nil, errors.New("it isn't the list of files that vole site keeps; move it away, or give another folder")
	}
	if head.Version > ledgerVersion {
		return nil, fmt.Errorf("it has version %d and this Vole reads up to %d; update Vole", head.Version, ledgerVersion)
	}
	for {
		var r record
		err := decoder.Decode(&r)
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) { // a full disk can cut the last line short
			return records, nil
		}
		if err != nil || !catalog.ValidPath(r.Path) {
			return nil, fmt.Errorf("its record %d is damaged; mend or delete that line, or give another folder", len(records)+1)
		}
		records = append(records, r)
	}
}
