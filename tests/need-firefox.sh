#!/bin/sh
# Makes sure that the Firefox test has Firefox, and a screen in memory that can draw.
set -eu

if ! command -v "${VOLLEY_FIREFOX:-firefox-esr}" >/dev/null || ! command -v Xvfb >/dev/null; then
	exec "$(dirname "$0")/apt-install.sh" firefox-esr xvfb libgl1-mesa-dri libegl1 libpci3
fi
