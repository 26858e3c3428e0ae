package store

import (
	"bytes"
	"context"
	"strings"
	"sync"
)

// Memory is the store of a server that has nowhere to keep state. It ends with the process.
type Memory struct {
	mu     sync.Mutex // guards values
	values map[string][]byte
}

// NewMemory makes an empty store.
func NewMemory() *Memory { return &Memory{values: map[string][]byte{}} }

// Get implements [Store].
func (m *Memory) Get(_ context.Context, key string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return bytes.Clone(m.values[key]), nil
}

// Put implements [Store].
func (m *Memory) Put(_ context.Context, values map[string][]byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	for key, value := range values {
		m.values[key] = bytes.Clone(value)
		if value == nil {
			delete(m.values, key)
		}
	}
	return nil
}

// Update implements [Store].
func (m *Memory) Update(_ context.Context, key string, change func([]byte) ([]byte, error)) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	value, err := change(m.values[key])
	if err == nil {
		m.values[key] = value
	}
	return err
}

// Each implements [Store].
func (m *Memory) Each(_ context.Context, prefix string, visit func(string, []byte)) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	for key, value := range m.values {
		if strings.HasPrefix(key, prefix) {
			visit(key, value)
		}
	}
	return nil
}
