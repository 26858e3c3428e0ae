#!/bin/sh
# Makes sure that the WebKit test has WebKit, a screen in memory that can draw, a font and a sound output.
set -eu

if ! command -v WebKitWebDriver >/dev/null || ! command -v Xvfb >/dev/null; then
	exec "$(dirname "$0")/apt-install.sh" --no-install-recommends \
		webkit2gtk-driver xvfb libgl1-mesa-dri libegl1 libgles2 fonts-dejavu-core gstreamer1.0-plugins-good
fi
