// Package pionlog passes pion's logs on to slog. It must not import any other package of this module.
package pionlog

import (
	"context"
	"log/slog"

	"github.com/pion/logging"
)

// Factory logs pion's warnings and errors at the debug level, because most of them
// tell of an ordinary lost connection.
func Factory(log *slog.Logger) logging.LoggerFactory {
	factory := &logging.DefaultLoggerFactory{
		Writer:          slog.NewLogLogger(log.Handler(), slog.LevelDebug).Writer(),
		DefaultLogLevel: logging.LogLevelDisabled,
	}
	if log.Enabled(context.Background(), slog.LevelDebug) {
		factory.DefaultLogLevel = logging.LogLevelWarn
	}
	return factory
}
