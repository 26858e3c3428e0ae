package signal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/volley-game/volley/internal/transport/signalling"
)

// readBody decodes a request's JSON into a struct.
func readBody(w http.ResponseWriter, r *http.Request, limit int64, into any) error {
	err := decodeBody(http.MaxBytesReader(w, r.Body, limit), into)
	if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
		text := fmt.Sprintf("The request is longer than %d bytes.", limit)
		return &denial{"body_size", http.StatusRequestEntityTooLarge, signalling.Invalid.Because(text)}
	}
	return err
}

// decodeBody takes an empty body for one with every default.
func decodeBody(body io.Reader, into any) error {
	data, err := io.ReadAll(body)
	if err != nil || len(bytes.TrimSpace(data)) == 0 {
		return err
	}
	if !json.Valid(data) {
		return signalling.Invalid.Because("The request is not valid JSON.")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(into)
	switch mismatch, _ := errors.AsType[*json.UnmarshalTypeError](err); {
	case mismatch != nil && mismatch.Field == "":
		return signalling.Invalid.Because("The request must be a JSON object.")
	case mismatch != nil:
		return signalling.Invalid.Because(fmt.Sprintf("The field %q cannot be that %s.", strings.TrimPrefix(mismatch.Field, "Settings."), mismatch.Value))
	case err != nil:
		return signalling.Invalid.Because("The request has an " + strings.TrimPrefix(err.Error(), "json: ") + ".")
	}
	return nil
}

// checkTexts tidies a room's title, and refuses one or a password that is too long. Either may be nil.
func checkTexts(title, password *string) error {
	if password != nil && len(*password) > signalling.MaxPassword {
		return signalling.Invalid.Because(fmt.Sprintf("A password has at most %d bytes.", signalling.MaxPassword))
	}
	if title == nil {
		return nil
	}
	// Controls could break or reorder the text around the title.
	*title = strings.Join(strings.Fields(strings.Map(func(c rune) rune {
		if !unicode.IsSpace(c) && unicode.In(c, unicode.Cc, unicode.Bidi_Control) {
			return -1
		}
		return c
	}, *title)), " ")
	if utf8.RuneCountInString(*title) > maxTitle {
		return signalling.Invalid.Because(fmt.Sprintf("A title has at most %d characters.", maxTitle))
	}
	return nil
}
