#!/bin/sh
# Makes sure that the hosting tests have nginx, coturn, miniupnpd, nft and ip. What is missing
# is fetched with apt and unpacked under the directory given. No package's script runs,
# so no service is started or enabled.
set -eu

root=$1
PATH=$PATH:/usr/sbin:/sbin:$root/usr/sbin:$root/usr/bin:$root/bin
missing=
for need in nginx:nginx turnserver:coturn miniupnpd:miniupnpd-nftables nft:nftables ip:iproute2; do
	command -v "${need%:*}" >/dev/null || missing="$missing ${need#*:}"
done
[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null; then
	echo "The hosting tests need these packages:$missing" >&2
	exit 1
fi

as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
echo "Unpacking$missing into $root."
$as_root apt-get update -qq
downloads=$(mktemp -d)
trap 'rm -rf "$downloads"' EXIT
plan=$(apt-get install --simulate --no-install-recommends $missing)
(cd "$downloads" && apt-get download -qq -o APT::Sandbox::User="$(id -un)" $(echo "$plan" | awk '$1 == "Inst" { print $2 }'))
mkdir -p "$root"
for package in "$downloads"/*.deb; do
	dpkg-deb --extract "$package" "$root"
done
