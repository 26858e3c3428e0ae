#!/bin/sh
# Makes sure that the browser tests have a Chromium: installs it with apt, or says
# what to install.
set -eu

for browser in "${VOLLEY_CHROMIUM:-}" chromium chromium-browser google-chrome \
	"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
	if [ -n "$browser" ] && command -v "$browser" >/dev/null; then
		exit 0
	fi
done

if ! command -v apt-get >/dev/null; then
	echo "The browser tests need Chromium or Google Chrome: install one, or set VOLLEY_CHROMIUM to its path." >&2
	exit 1
fi

as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
echo "Installing Chromium for the browser tests."
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium fonts-noto-color-emoji
