package project

import (
	"strings"
	"testing"
)

func TestTheServerIsAWebAddress(t *testing.T) {
	config, err := Parse([]byte(`server = "https://example.com/vole"`))
	if err != nil || config.Server != "https://example.com/vole" {
		t.Error(config.Server, err)
	}
	for _, wrong := range []string{"example.com", "wss://example.com", "https://", "http://a b"} {
		if _, err := Parse([]byte(`server = "` + wrong + `"`)); err == nil || !strings.Contains(err.Error(), wrong) {
			t.Errorf("%s: %v", wrong, err)
		}
	}
}
