package certs

import (
	"log/slog"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/zap"

	"github.com/volley-game/volley/internal/testkit"
)

func TestChangedFilesAreTakenUpAndDamagedOnesAreNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		certPath, keyPath := testkit.WriteCertificate(t, folder, "old.test")
		var log strings.Builder
		files, err := OpenFiles(certPath, keyPath, slog.New(slog.NewTextHandler(&log, nil)))
		require.NoError(t, err)
		go func() { assert.NoError(t, files.Run(t.Context())) }()
		servedLater := func() []string {
			time.Sleep(3 * rereadEvery) // The bubble's clock does not really wait.
			synctest.Wait()
			certificate, err := files.GetCertificate(nil)
			require.NoError(t, err)
			return certificate.Leaf.DNSNames
		}

		require.NoError(t, os.WriteFile(keyPath, []byte("half written"), 0o600))
		assert.Equal(t, []string{"old.test"}, servedLater())
		assert.Equal(t, 1, strings.Count(log.String(), "keeping the previous certificate"))

		testkit.WriteCertificate(t, folder, "new.test")
		assert.Equal(t, []string{"new.test"}, servedLater())
		assert.Equal(t, 1, strings.Count(log.String(), "certificate reloaded"))
	})
}

func TestNameIsTheFirstThatIsNoWildcard(t *testing.T) {
	for names, want := range map[string]string{"*.a.test b.test c.test": "b.test", "127.0.0.1": "127.0.0.1", "*.a.test": ""} {
		certPath, keyPath := testkit.WriteCertificate(t, t.TempDir(), strings.Fields(names)...)
		files, err := OpenFiles(certPath, keyPath, slog.Default())
		require.NoError(t, err)
		assert.Equal(t, want, files.Name())
	}
}

func TestLibraryLogsKeepTheirLevelAndFields(t *testing.T) {
	var text strings.Builder
	log := zap.New(slogCore{slog.New(slog.NewTextHandler(&text, nil))}).With(zap.String("name", "a.test"))
	log.Debug("hidden")
	log.Warn("slow", zap.Int("attempt", 2))
	log.Error("failed")
	assert.Regexp(t, `^time=\S+ level=WARN msg=slow name=a.test attempt=2\ntime=\S+ level=ERROR msg=failed name=a.test\n$`, text.String())
}
