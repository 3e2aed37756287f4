# shellcheck shell=bash
# What the scripts of this folder share. They run at the top of the checkout.
set -euo pipefail

work=build/dist
toolchain=$PWD/$work/toolchain
# shellcheck disable=SC2034 # for the packages
version=$(sed -n 's/^AC_INIT(\[dungeond\], \[\(.*\)\])$/\1/p' configure.ac)
# shellcheck disable=SC2034
native_targets=(linux-x86_64 linux-arm64 windows-x86_64 macos-x86_64 macos-arm64)

fail() {
    echo "dist: $*" >&2
    exit 1
}

install_debian() {
    command -v apt-get >/dev/null || fail "this needs Debian's apt-get, to install $*."
    .ci/install "$@" >&2
}

print_notice() {
    printf '==== %s ====\n\n' "$1"
    cat "$2"
    echo
}

# The licences of these Debian source packages.
source_notices() {
    local name licence
    for name in "$@"; do
        licence=$(find "$work/sources/$name" -maxdepth 2 \( -name LICENSE -o -name COPYING \) | sort | head -n 1)
        print_notice "$name $(cat "$work/sources/$name/.version")" "$licence"
    done
}

# The licences of all that is linked into these targets' libraries.
library_notices() {
    local libc=$toolchain/lib/zig/libc
    source_notices jansson libsodium
    print_notice "Zig's compiler runtime" "$toolchain/LICENSE"
    if [[ $* == *windows* ]]; then
        print_notice mingw-w64 "$libc/mingw/COPYING"
    fi
    if [[ $* == *wasm* ]]; then
        print_notice wasi-libc "$libc/wasi/LICENSE"
        print_notice "wasi-libc, under the MIT licence" "$libc/wasi/LICENSE-MIT"
        print_notice musl "$libc/wasi/libc-top-half/musl/COPYRIGHT"
        print_notice cloudlibc "$libc/wasi/libc-bottom-half/cloudlibc/LICENSE"
    fi
}

# Prints the path of an empty folder to assemble a package in.
new_stage() {
    rm -rf "$work/stages/$1"
    mkdir -p "$work/stages/$1"
    echo "$work/stages/$1"
}

# pack_zip FOLDER ARCHIVE and pack_tgz FOLDER ARCHIVE pack what is in the folder.
pack_zip() {
    install_debian zip
    rm -f "$2"
    (cd "$1" && find . -type f -printf '%P\n' | LC_ALL=C sort | zip -q -X -9 "$OLDPWD/$2" -@)
}

pack_tgz() {
    find "$1" -mindepth 1 -maxdepth 1 -printf '%P\n' |
        tar -C "$1" --sort=name --owner=0 --group=0 --numeric-owner -T - -cf - | gzip -9 -n >"$2"
}

# Leaves the stage's one folder in dist/, both as it is and as an archive.
publish_folder() {
    pack_zip "$1" "dist/$2.zip"
    rm -rf "dist/$2"
    mv "$1/$2" dist
}
