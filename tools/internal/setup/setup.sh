#!/bin/sh
# Installs what a make target needs: setup.sh run|test|browsers|lint|bench|dist|pictures.
# On Debian and Ubuntu it installs the missing packages; elsewhere it names them.
set -eu

window="gcc pkg-config libc6-dev libgl1-mesa-dev libgl1-mesa-dri xorg-dev libasound2-dev"
desktop="xvfb xauth xdotool imagemagick"
case $1 in
run) packages=$window ;;
test) packages="$window $desktop git unzip ffmpeg qemu-user tiled chromium iproute2 nftables retroarch retroarch-dev" ;;
bench) packages="$window $desktop libsdl2-dev liballegro4-dev ffmpeg gifsicle tiled chromium lua5.3 luajit pulseaudio pulseaudio-utils libasound2-plugins" ;;
browsers) packages="$window $desktop chromium firefox-esr webkit2gtk-driver" ;;
lint) packages="$window libsdl2-dev liballegro4-dev" ;;
dist) packages="$window gcc-mingw-w64-x86-64 gcc-aarch64-linux-gnu libc6-dev-arm64-cross" ;;
pictures) packages="$window $desktop" ;;
esac

if ! command -v apt-get >/dev/null; then
	case $(uname) in
	Darwin) echo "Vole needs a C compiler for its window: xcode-select --install" ;;
	*) echo "Vole can't install packages here. If this fails, install your system's versions of: $packages" ;;
	esac
	exit 0
fi

missing=
for package in $packages; do
	dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || command -v "$package" >/dev/null ||
		missing="$missing $package"
done
[ -n "$missing" ] || exit 0

root=
[ "$(id -u)" = 0 ] || root=sudo
echo "Installing with apt-get${root:+, through sudo}:$missing"
$root apt-get update -qq
available=
for package in $missing; do
	if apt-cache policy "$package" | grep -q ': [0-9]'; then
		available="$available $package"
	else
		echo "This system has no package $package; what needs it will be skipped, or will say so."
	fi
done
# shellcheck disable=SC2086 # a list of words
$root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $available
