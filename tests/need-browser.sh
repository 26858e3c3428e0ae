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

echo "The browser tests need Chromium or Google Chrome. VOLLEY_CHROMIUM may name one."
exec "$(dirname "$0")/apt-install.sh" chromium fonts-noto-color-emoji
