#!/bin/sh
# Makes sure that the benchmark has a Node for Colyseus: 22.18 or later, which also runs TypeScript as it is.
# If the machine's is older, conda-forge's is unpacked in the directory given.
set -eu

root=$1
PATH=$root/bin:$PATH
node -e 'process.exit(process.features.typescript ? 0 : 1)' && exit 0

if ! command -v micromamba >/dev/null; then
	echo "The benchmark's part called peer needs Node 22.18 or later, or micromamba to fetch it." >&2
	exit 1
fi

echo "Unpacking Node 22 into $root."
micromamba create --quiet --yes --prefix "$root" --override-channels --channel conda-forge 'nodejs>=22.18,<23'
