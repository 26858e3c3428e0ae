package signal

import (
	"encoding/csv"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
)

// spreadsheet writes CSV that Excel and LibreOffice open as it is meant. Its only failure is a client that has gone.
type spreadsheet struct{ *csv.Writer }

// serveCSV begins a download.
func serveCSV(w http.ResponseWriter, name string) spreadsheet {
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", `attachment; filename="`+name+`.csv"`)
	w.Header().Set("Cache-Control", "no-store")
	// Without a byte-order mark, Excel does not read the file as UTF-8.
	_, _ = io.WriteString(w, "\ufeff")
	table := csv.NewWriter(w)
	table.UseCRLF = true
	return spreadsheet{table}
}

func (s spreadsheet) row(values ...any) {
	cells := make([]string, len(values))
	for i, value := range values {
		cells[i] = cell(value)
	}
	_ = s.Write(cells)
}

func cell(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case string:
		if v = formulaGuard.ReplaceAllString(v, "$1'$2"); readAsValue.MatchString(v) {
			return "'" + v
		}
		return v
	}
	return fmt.Sprint(value)
}

// formulaGuard finds where a spreadsheet would begin a formula: at the start of a text, or after what it takes for a
// separator in some countries. An apostrophe there keeps it text.
var formulaGuard = regexp.MustCompile(`(^|[;\t\r\n])([\s"]*[=+\-@＝＋－＠])`)

// readAsValue finds a text that a spreadsheet would turn into a number, a date or a time: 007, 3-4, 1/2, 3:4, 1e5, May 2.
var readAsValue = regexp.MustCompile(`(?i)^` + valueSigns + `*(` + month + valueSigns + `*)?\d(\d|` + valueSigns + `|e\+?\d|[ap]m?$|` + month + `)*$`)

const (
	valueSigns = `[\s.,:/\-%$£€()]`
	month      = `(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)`
)
