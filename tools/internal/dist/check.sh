#!/bin/sh
# Tries the archives in dist/ and `go install`, as a new user on Linux would. Run it
# from the root of the checkout, after make dist. The clone has only what is committed.
set -eu
[ "${1:-}" = inside ] || exec xvfb-run -a -s "-screen 0 1280x1024x24" sh "$0" inside

checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
work="$scratch/mes jeux à l'été"
mkdir -p "$work/other" "$scratch/home"
printf 'go 1.26\n\nuse ./other\n' >"$work/go.work"
printf 'module other\n\ngo 1.26\n' >"$work/other/go.mod"

git clone -q "file://$checkout" "$scratch/clone"
(cd "$scratch/clone" && GOBIN="$scratch/installed" go install ./tools/vole)
rm -rf "$scratch/clone"

GOCACHE=$(go env GOCACHE)
export GOCACHE GOPROXY=off HOME="$scratch/home"
unset GOFLAGS XDG_CONFIG_HOME XDG_CACHE_HOME XDG_DATA_HOME
cd "$work"

# plays TITLE COMMAND...: the command opens a window with the title, and keeps running.
plays() {
	title=$1
	shift
	"$@" &
	status=0
	timeout 120 xdotool search --sync --name "$title" >/dev/null && sleep 2 && kill -0 $! || status=1
	kill $! && wait $! || true
	[ $status = 0 ] || echo "$* didn't play" >&2
	return $status
}

# makes VOLE NAME: all that a maker does.
makes() {
	"$1" --version
	"$1" new "$2 café"
	"$1" build "$2 café" -o "$2.cart"
	plays "$2" "$1" run "$2 café"
	"$1" record "$2 café" -o "$2 café.gif" --frames 60
	"$1" export "$2 café" -o "$2 café.html"
	"$1" export "$2.cart" -o "play $2"
	plays "$2" env PATH= "./play $2"

	git -C "$2 café" init -q
	git -C "$2 café" add -A
	git -C "$2 café" -c user.name=check -c user.email=check@example.com commit -qm start
	git clone -q -c core.autocrlf=true "$2 café" "$2 cloned"
	"$1" test "$2 cloned"
	"$1" build "$2 cloned" -o "$2 cloned.cart"
}

tar xf "$checkout"/dist/vole-*-linux-"$(go env GOARCH)".tar.gz
makes "$PWD"/vole-*-linux-*/vole unpacked
env PATH= "$PWD"/vole-*-linux-*/vole export unpacked.cart -o "with no Go.html"
makes "$scratch/installed/vole" installed

if command -v wine >/dev/null; then
	export WINEPREFIX="$scratch/wine" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LC_ALL=C.UTF-8
	trap 'wineserver -k; rm -rf "$scratch"' EXIT
	unzip -q "$checkout"/dist/vole-*-windows-amd64.zip
	mv vole-*-windows-amd64 windows
	wineboot --init
	# Go takes its random bytes from a library that Windows 10 has, and Wine 8.0 doesn't.
	library="$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
	[ -e "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" -x c - -ladvapi32 <<-END
		char SystemFunction036(void *data, unsigned long size);
		int ProcessPrng(void *data, unsigned long long size) { return SystemFunction036(data, size); }
	END
	wine windows/vole.exe --version
	wine windows/vole.exe record installed.cart -o "wine café.gif" --frames 60
	cmp "wine café.gif" "installed café.gif"
	"$scratch/installed/vole" export installed.cart -o "from linux" --player windows/vole.exe
	wine windows/vole.exe export installed.cart -o "from windows"
	cmp "from linux.exe" "from windows.exe"
	plays installed wine "from linux.exe"
fi
echo "All of it works."
