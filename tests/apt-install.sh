#!/bin/sh
# Installs the Debian packages given, or says which to install where there is no apt.
set -eu

if ! command -v apt-get >/dev/null; then
	echo "Install what your system has for: $*" >&2
	exit 1
fi

as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
echo "Installing $*."
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
