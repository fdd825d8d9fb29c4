#!/bin/sh
# Unpacks the arm64 libraries that Vole's window is linked against into bin/arm64, on Debian.
# Installing them would add an architecture to the system, and can upgrade its C library.
# Their headers are the same as this system's own.
set -eu

packages="libgl-dev libgl1 libx11-dev libx11-6 libxcursor-dev libxcursor1 libxrandr-dev libxrandr2 libxinerama-dev libxinerama1
	libxi-dev libxi6 libxxf86vm-dev libxxf86vm1 libasound2-dev libasound2"
folder=$PWD/bin/arm64
if [ -d "$folder" ] || [ "$(uname -m)" = aarch64 ] || ! command -v apt-get >/dev/null; then
	exit 0
fi

mkdir -p bin
scratch=$(mktemp -d "$folder-XXXXXX")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir -p lists/partial cache
touch status
apt() {
	apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)" \
		-o Dir::State::Lists="$scratch/lists" -o Dir::State::Status="$scratch/status" -o Dir::Cache="$scratch/cache" "$@"
}
echo "Fetching arm64's libraries into $folder"
# shellcheck disable=SC2086 # a list of words
if ! apt update || ! apt download $packages; then
	echo "This system's sources lack some of them, so the arm64 archive can't be built here."
	exit 0
fi
for package in *.deb; do
	dpkg-deb --extract "$package" unpacked
done
mv unpacked/usr/lib/aarch64-linux-gnu "$folder"
