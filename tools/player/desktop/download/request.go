package download

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"vole/cart/host/cartfile"
	"vole/tools/internal/plain"
)

const (
	// A download has stalled when it takes longer than patience to bring leastProgress bytes.
	patience      = 30 * time.Second
	leastProgress = 4 << 10
	mostRedirects = 10
)

var (
	// ErrUnreachable is in the error when the host can't be reached, is out of order, or stops answering.
	ErrUnreachable = errors.New("can't fetch it")
	// ErrPage is in the error when the address has a web page.
	ErrPage = errors.New("it is a web page")
	// ErrMissing is in the error when the host has nothing at the address.
	ErrMissing = errors.New("there is nothing at that address")
)

// Request is a file to fetch.
type Request struct {
	Address *url.URL
	Limit   int64 // bytes
	// Progress, if it isn't nil, is told the bytes so far, and their total or else -1.
	Progress func(done, total int64)
	// Patience, if it isn't 0, replaces the 30 seconds that a download may stall for.
	Patience time.Duration
}

// Bytes fetches the file into memory.
func (r Request) Bytes(ctx context.Context) ([]byte, error) {
	var data bytes.Buffer
	_, err := r.fetch(ctx, "", &data)
	return data.Bytes(), err
}

type reply struct {
	tag       string // the ETag or else the date that names this version, as a header that asks about it
	unchanged bool
}

// fetch writes the file to w, unless it still has the tag of an earlier reply. Errors begin with the address.
func (r Request) fetch(ctx context.Context, tag string, w io.Writer) (reply, error) {
	watched, cancel := context.WithCancel(ctx)
	defer cancel()
	wait := cmp.Or(r.Patience, patience)
	watchdog := time.AfterFunc(wait, cancel)
	defer watchdog.Stop()
	got, err := r.exchange(watched, tag, w, func() { watchdog.Reset(wait) })
	switch {
	case err == nil:
		return got, nil
	case ctx.Err() != nil:
		err = ctx.Err()
	case watched.Err() != nil:
		err = fmt.Errorf("%w: the download stalled for %v", ErrUnreachable, wait)
	}
	return reply{}, &cartfile.Error{Name: Name(r.Address), Err: err}
}

func (r Request) exchange(ctx context.Context, tag string, w io.Writer, alive func()) (reply, error) {
	response, err := r.ask(ctx, tag)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()
	var got reply
	status := strings.TrimSpace(fmt.Sprint(response.StatusCode, " ", http.StatusText(response.StatusCode)))
	switch code := response.StatusCode; {
	case code == http.StatusNotModified && tag != "":
		got.unchanged = true
		return got, nil
	case code == http.StatusNotFound || code == http.StatusGone:
		return got, fmt.Errorf("%w (%s)", ErrMissing, status)
	case code >= http.StatusInternalServerError:
		return got, fmt.Errorf("%w: the host answered %s", ErrUnreachable, status)
	case code != http.StatusOK:
		return got, fmt.Errorf("the host answered %s", status)
	}
	got.tag = tagOf(response.Header)
	return got, r.copyBody(w, response, alive)
}

func (r Request) ask(ctx context.Context, tag string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, r.Address.String(), nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", "Vole")
	if name, value, found := strings.Cut(tag, ": "); found {
		request.Header.Set(name, value)
	}
	var refusal error
	client := http.Client{CheckRedirect: func(next *http.Request, earlier []*http.Request) error {
		refusal = CheckLink(earlier[len(earlier)-1].URL, next.URL)
		if len(earlier) > mostRedirects {
			refusal = fmt.Errorf("it redirects more than %d times", mostRedirects)
		}
		return refusal
	}}
	response, err := client.Do(request)
	if err != nil {
		return nil, cmp.Or(refusal, fmt.Errorf("%w: %s", ErrUnreachable, plain.Line(cmp.Or(errors.Unwrap(err), err).Error())))
	}
	return response, nil
}

// tagOf returns the header that asks whether a file is still as it was in a response, or "".
func tagOf(header http.Header) string {
	if etag := header.Get("Etag"); etag != "" {
		return "If-None-Match: " + etag
	}
	// Dates are in whole seconds, so a file that has just changed can change again under the same one.
	modified, err := http.ParseTime(header.Get("Last-Modified"))
	now, _ := http.ParseTime(header.Get("Date")) // without it, no date is old enough
	if err == nil && now.Sub(modified) > time.Second {
		return "If-Modified-Since: " + modified.UTC().Format(http.TimeFormat)
	}
	return ""
}

func (r Request) copyBody(w io.Writer, response *http.Response, alive func()) error {
	tooLarge := fmt.Errorf("it is over the limit of %d MiB", r.Limit>>20)
	if response.ContentLength > r.Limit {
		return tooLarge
	}
	// Hosts often give the wrong Content-Type, so a page is told by its bytes.
	body := bufio.NewReader(response.Body)
	start, err := body.Peek(512)
	if strings.HasPrefix(http.DetectContentType(bytes.TrimPrefix(start, []byte("\ufeff"))), "text/html") {
		return ErrPage
	}
	buffer := make([]byte, 64<<10)
	for done, noted := int64(0), int64(0); err == nil || errors.Is(err, io.EOF); {
		var n int
		n, err = body.Read(buffer)
		done += int64(n)
		if done > r.Limit {
			return tooLarge
		}
		if _, err := w.Write(buffer[:n]); err != nil {
			return err
		}
		if done-noted >= leastProgress {
			noted = done
			alive()
		}
		if r.Progress != nil {
			r.Progress(done, response.ContentLength)
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
	}
	return fmt.Errorf("%w: the download was cut short", ErrUnreachable)
}
