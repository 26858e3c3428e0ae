#!/bin/sh
# Makes sure that the test of clips has ffprobe and ffmpeg, which open the video that it saves.
set -eu

if ! command -v ffprobe >/dev/null || ! command -v ffmpeg >/dev/null; then
	exec "$(dirname "$0")/apt-install.sh" ffmpeg
fi
