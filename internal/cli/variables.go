package cli

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/alecthomas/kong"
)

const variablePrefix = "VOLLEY_"

var (
	// serviceVariable matches what Kubernetes and Docker's links set for a service called volley or volley-ANYTHING.
	serviceVariable = regexp.MustCompile(`^\w+_(SERVICE_HOST|SERVICE_PORT\w*|PORT_\d+_(TCP|UDP|SCTP)\w*)=|^\w+_PORT=(tcp|udp|sctp)://|^VOLLEY_(\w+_)?NAME=/.+/|^VOLLEY_(\w+_)?ENV_`)
	// buildVariable matches those of the Makefile, which the programs that it starts inherit.
	buildVariable = regexp.MustCompile(`^VOLLEY_(BENCH_\w+|TEST_\w+|BINARY|CHROMIUM|FIREFOX|LONG|NFPM|PEBBLE|SCREENSHOTS|SERVERS)=`)
)

// dropLinkName unsets the VOLLEY_NAME that a Docker link called volley sets to /CONTAINER/volley. It is not meant as --name.
func dropLinkName() error {
	if name := os.Getenv("VOLLEY_NAME"); strings.HasPrefix(name, "/") && strings.HasSuffix(name, "/volley") {
		return os.Unsetenv("VOLLEY_NAME")
	}
	return nil
}

// variablesOf lists those of a command and of all under it. One file may serve several commands, so each knows them all.
func variablesOf(command *kong.Node) (names []string) {
	for _, flag := range command.Flags {
		names = append(names, flag.Envs...)
	}
	for _, child := range command.Children {
		names = append(names, variablesOf(child)...)
	}
	return names
}

// checkVariables returns the VOLLEY_* variables that mean nothing. One that is nearly a setting's name is an
// error, because a misspelt password would leave the server open.
func checkVariables(environment, known []string) (unknown []string, _ error) {
	for _, assignment := range environment {
		name, value, _ := strings.Cut(assignment, "=")
		upper := strings.ToUpper(name)
		// Windows ignores the case of a name.
		inUse := slices.Contains(known, name) || slices.Contains(known, upper) && os.Getenv(upper) == value
		if !strings.HasPrefix(upper, variablePrefix) || inUse || serviceVariable.MatchString(assignment) || buildVariable.MatchString(assignment) {
			continue
		}
		if meant := nearestVariable(upper, known); meant != "" {
			return nil, fmt.Errorf("%s is not a setting: did you mean %s?", name, meant)
		}
		unknown = append(unknown, name)
	}
	return unknown, nil
}

// nearestVariable is the known name that a name is a slip for. It is empty if there is none.
func nearestVariable(name string, known []string) string {
	nearest := slices.MinFunc(known, func(a, b string) int {
		return cmp.Compare(levenshtein.ComputeDistance(name, a), levenshtein.ComputeDistance(name, b))
	})
	// Short names allow fewer slips, or every short word would be near one.
	const lettersPerSlip = 3
	if levenshtein.ComputeDistance(name, nearest) <= (len(nearest)-len(variablePrefix))/lettersPerSlip {
		return nearest
	}
	return ""
}
