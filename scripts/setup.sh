# shellcheck shell=bash
# Shared by the other scripts: installs what is missing, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# read_lines ARRAY. The bash of macOS has no builtin for it.
read_lines() {
    IFS=$'\n' read -r -d '' -a "$1" || true
}

run_packages=()
read_lines run_packages < <(grep '^[a-z]' "$root/packaging/linux/run-packages.txt")
# What the dictionary derives from.
word_packages=(
    python3 hunspell-fr-classical wordnet-base wfrench wamerican espeak-ng pocketsphinx-en-us
    dict-freedict-fra-{bul,deu,ell,fin,ita,jpn,lat,lit,pol,por,rus,spa,swe,tur}
)
app_packages=(
    g++ cmake ninja-build mold
    qt6-base-dev qt6-declarative-dev qt6-tools-dev qt6-l10n-tools qt6-svg-dev qt6-multimedia-dev
    qt6-httpserver-dev qt6-websockets-dev libqrcodegencpp-dev libcsv-dev libmagic-dev
    libexpat1-dev libminizip-dev libmuparser-dev curl patch
    qml6-module-qttest "${word_packages[@]}"
    "${run_packages[@]}"
)
# The tests read our PDFs, QR codes and CSV files back with the first two. The phones' page is set in the system's typeface,
# and a bare Debian's is far wider than any phone's.
# shellcheck disable=SC2034
test_packages=(poppler-utils zbar-tools fonts-noto-core)

say() {
    printf '%s\n' "$*" >&2
}

# Does nothing where there is no apt.
install_packages() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    say "Installing: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "There is no sudo here. As root, run: apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2 || say "The package lists could not be updated; trying with the old ones."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq -o DPkg::Lock::Timeout=900 --no-install-recommends "${missing[@]}" >&2
}

# install_app_needs [PACKAGE...]. Where there is no apt, CMake downloads FreeXL itself.
install_app_needs() {
    install_packages "${app_packages[@]}" "$@"
    ! command -v apt-get >/dev/null || fetch_freexl
}

fetch_freexl() {
    fetch_source 176705f1de58ab7c1eebbf5c6de46ab76fcd8b856508dbd28f5648f7c6e1a7f0 f/freexl/freexl_2.0.0.orig.tar.gz
}

# The pinned tools of package.json.
install_node_tools() {
    # Debian's npm cannot be installed beside a Node.js from elsewhere, which has its own.
    command -v npm >/dev/null || install_packages nodejs npm
    if ! cmp -s "$root/package-lock.json" "$root/node_modules/.installed"; then
        (cd "$root" && npm ci --no-audit --no-fund --ignore-scripts >&2)
        cp "$root/package-lock.json" "$root/node_modules/.installed"
    fi
}

# Those, and a browser for them to drive.
install_web_tools() {
    install_node_tools
    [[ -z ${CHROMIUM-} ]] || return 0
    command -v chromium chromium-browser google-chrome >/dev/null || install_packages chromium
    # Not every distribution has it.
    ! apt-cache show chromium-headless-shell >/dev/null 2>&1 || install_packages chromium-headless-shell
}

# Debian keeps it where only root looks for programs.
install_broker() {
    install_packages mosquitto
    export PATH=$PATH:/usr/sbin
}

# build TARGET [CMAKE_ARGUMENT...]. It prints to standard error only, and nothing if all is up to date.
build() {
    local target=$1 log
    shift
    install_app_needs
    if [[ ! -f $root/build/build.ninja || $# -gt 0 ]]; then
        if ! log=$(cd "$root" && cmake --preset default "$@" 2>&1); then
            say "$log"
            say "Croupier needs CMake 3.22, Ninja, a C++20 compiler and Qt 6.4 or later, with Qt Quick, SQL, SVG,"
            say "Multimedia and Linguist tools; libcsv, libmagic, expat, minizip and muparser."
            say "If CMake does not find Qt, set CMAKE_PREFIX_PATH to its folder."
            return 1
        fi
    fi
    cmake --build "$root/build" --target "$target" 2>&1 |
        { grep --line-buffered -vE '^ninja: no work|Re-checking globbed' || true; } >&2
}

cores() {
    getconf _NPROCESSORS_ONLN
}

qt_tool() {
    local folder
    folder=$(sed -n 's/^CROUPIER_QT_TOOLS:INTERNAL=//p' "$root/build/CMakeCache.txt")
    "$folder/$1" "${@:2}"
}

# test_on_qt PREFIX FOLDER TARGET [CTEST_ARGUMENT...], with a Qt from conda-forge, which has no HTTP server.
test_on_qt() {
    install_app_needs "${test_packages[@]}"
    # Unoptimised, with assertions and without symbols: the quickest to build.
    cmake -S "$root" -B "$2" -G Ninja -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG= -DCROUPIER_WERROR=ON \
        -DCROUPIER_SEATS=OFF -DCROUPIER_WORDS_TREE="$root/build" -DCMAKE_PREFIX_PATH="$1" \
        -DCMAKE_EXE_LINKER_FLAGS="-L$1/lib -Wl,-rpath,$1/lib"
    cmake --build "$2" --target "$3" --parallel "$(cores)" -- -k 0
    ctest --test-dir "$2" --output-on-failure --no-tests=error --parallel "$(cores)" "${@:4}"
}

# Qt for WebAssembly. A change to the recipe in scripts/web-toolchain takes a new number here.
web_cache=${CROUPIER_WEB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/croupier/web}
web_qt=$web_cache/qt-6.8.2-1
export CROUPIER_SOURCES=$web_cache/sources

has_web_toolchain() {
    [[ -f $web_qt/complete ]]
}

use_web_toolchain() {
    export EMSDK=$web_cache/emsdk
    export PATH=$EMSDK/upstream/emscripten:$PATH:$web_cache/emscripten/bin
}

# This machine's own, unless DEBIAN_MIRROR names another.
debian_mirror() {
    local mirror
    # shellcheck disable=SC2016
    mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | sed -n 1p || true)}
    if [[ -z $mirror ]]; then
        say "Set DEBIAN_MIRROR to the address of a Debian mirror: the folder that holds pool/."
        return 1
    fi
    echo "$mirror"
}

# fetch_source CHECKSUM PATH. A file of Debian's pool, into the cache.
fetch_source() {
    local file=$web_cache/sources/${2##*/} mirror
    ! sha256sum --check --status <<<"$1 $file" 2>/dev/null || return 0
    mirror=$(debian_mirror)
    curl --fail --location --progress-bar --create-dirs --continue-at - --output "$file" "${mirror%/}/pool/main/$2"
    if ! sha256sum --check --status <<<"$1 $file"; then
        rm "$file"
        say "${2##*/} does not have the expected checksum, and was deleted."
        return 1
    fi
}

# build_site TARGET..., in build-web.
build_site() (
    install_packages cmake ninja-build curl patch xz-utils "${word_packages[@]}" \
        fonts-noto-core fonts-wqy-microhei librsvg2-bin
    install_node_tools
    "$root/scripts/web-toolchain"
    fetch_source 2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60 "q/qr-code-generator/qr-code-generator_1.8.0.orig.tar.gz"
    fetch_source 06fddfaca720a4be7603bad63eb1833bca5b6c5a69b42b1c518a02cda2a73aef "libc/libcsv/libcsv_3.0.3+dfsg.orig.tar.gz"
    fetch_source 3751c7fba8dbc831cb8d7cc8aff21035459b8ce5155ef8b0880a27d028475f3b f/file/file_5.44.orig.tar.gz
    fetch_source 85372797ff0673a8fc4a6be16466bb5a0ca28c0dcf3c6f7ac1686b4a3ba2aabb e/expat/expat_2.7.1.orig.tar.gz
    fetch_source 60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz
    fetch_source 91d26d8274ae9cd9c776ee58250aeddc6b574f369eafd03b25045b858a2b8177 m/muparser/muparser_2.3.3.orig.tar.gz
    fetch_freexl
    use_web_toolchain
    if [[ ! -f $root/build-web/build.ninja ]] || ! grep -q "CROUPIER_QT_SOURCES:.*=/" "$root/build-web/CMakeCache.txt"; then
        "$web_qt/bin/qt-cmake" -S "$root" -B "$root/build-web" -G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel \
            -DCROUPIER_SEATS=OFF -DCROUPIER_WORDS_TREE="$root/build" -DCROUPIER_QT_SOURCES="$web_cache/sources" >&2
    fi
    cmake --build "$root/build-web" --parallel "$(cores)" --target "$@" >&2
)
