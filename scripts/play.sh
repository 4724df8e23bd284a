# shellcheck shell=bash
# Shared by the scripts that try an installed Croupier from outside, in a real window. Follows setup.sh.

fail() {
    say "$*"
    exit 1
}

# Sets `scratch`, a folder that goes when the script ends, as do the script's jobs.
make_scratch() {
    scratch=$(mktemp -d)
    chmod 755 "$scratch"
    trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait; rm -rf --one-file-system "$scratch"' EXIT
}

# eventually MESSAGE COMMAND...
eventually() {
    local deadline=$((SECONDS + 90))
    until "${@:2}"; do
        ((SECONDS < deadline)) || fail "$1 $(cat "$scratch/errors" 2>/dev/null)"
        sleep 0.5
    done
}

# Sets `session`, the environment of a user at that display.
start_display() {
    install_packages xvfb xdotool x11-apps
    Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
    eventually "Xvfb does not start." test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
    # shellcheck disable=SC2034
    session=(DISPLAY="$DISPLAY" LANG=C.UTF-8 PATH=/usr/local/bin:/usr/bin:/bin)
}

# Sets `home`, where `play` expects its command to run, and puts a game of each kind there.
prepare_home() {
    home=$1
    mkdir -p "$home"
    local start='{"format": "croupier-game", "version": 1, "id": "%s", "game": "%s", "players": [%s]}\n'
    local names='{"name": "Ana"}, {"name": "Bo"}, {"name": "Chloé"}, {"name": "Dédé"}'
    local citizens='{"name": "Ana", "city": "A", "colour": "blue"}, {"name": "Bo", "city": "B", "colour": "red"}'
    # shellcheck disable=SC2059
    {
        printf "$start"'{"do": "pilot", "word": "piano"}\n' regle regle "$names" >"$home/regle.jsonl"
        printf "$start" rise rise "$names" >"$home/rise.jsonl"
        printf "$start" cities cities "$citizens" >"$home/cities.jsonl"
    }
}

picture() {
    xwd -root -silent | tail -c 4000000 | cksum
}

picture_differs() {
    [[ $(picture) != "$1" ]]
}

# Runs xdotool, and waits until the screen has answered.
act() {
    local before
    before=$(picture)
    xdotool "$@"
    eventually "Nothing follows: xdotool $*." picture_differs "$before"
    sleep 1
}

tap() {
    act mousemove "$1" "$2" click 1
}

open_app() {
    local blank
    blank=$(picture)
    "${program[@]}" --size 1280x800 "$@" 2>"$scratch/errors" &
    app=$!
    eventually "No window opens." picture_differs "$blank"
    sleep 3
    xdotool search --onlyvisible --name '^Croupier$' windowfocus
}

# A missing QML module or plug-in is only a warning, so any warning fails.
close_app() {
    kill "$app" || fail "The app has died. $(<"$scratch/errors")"
    wait "$app" || true
    if grep -v '^QStandardPaths:' "$scratch/errors" >&2; then
        fail "The app gave these warnings."
    fi
}

has_entry() {
    "${program[@]}" export "$1" --format jsonl --output played.jsonl >/dev/null 2>&1 &&
        grep -q "\"do\": *\"$2\"" "$home/played.jsonl"
}

# play_entry GAME ENTRY X,Y...: taps there must store that entry. It then opens the log and the rules.
play_entry() {
    open_app "$1.jsonl"
    local point
    for point in "${@:3}"; do
        tap "${point%,*}" "${point#*,}"
    done
    eventually "The taps in $1 store no $2." has_entry "$1" "$2"
    tap 200 768
    act key Escape
    tap 1165 30
    close_app
    say "Played $1."
}

# play COMMAND...: the command starts Croupier in `home`.
play() {
    program=("$@")
    play_entry regle propose 460,180
    play_entry rise trick 1040,110 640,555
    play_entry cities salary 305,225

    # "All games" is the last control at home; "Import" opens a file dialog.
    open_app
    act key shift+Tab
    act key Return
    tap 1160 30
    close_app
    say "Opened the history and a file dialog."
}
