# shellcheck shell=bash
# Lets a generator change the tree all or nothing. Sourcing it makes the temporary folder $scratch.
#
#     will_change Package.swift Features/Notes
#     …write to them…
#     keep_changes
#
# If the script fails or is interrupted before keep_changes, each path is put back as it was.

scratch=$(mktemp -d)
changed_paths=()

# will_change PATH… saves what is there. Call it before writing, creating or deleting a path.
will_change() {
    local path copy
    for path in "$@"; do
        # A folder that has to be made for the path must go again too.
        while [ ! -e "$(dirname "$path")" ]; do
            path=$(dirname "$path")
        done

        copy=$scratch/saved-${#changed_paths[@]}
        rm -rf "$copy"
        if [ -e "$path" ]; then
            cp -pR "$path" "$copy"
        fi
        changed_paths+=("$path")
    done
}

keep_changes() {
    changed_paths=()
}

# Goes from the last change to the first, so a path that was named twice ends at its oldest copy.
take_back_changes() {
    local index path
    for ((index = ${#changed_paths[@]} - 1; index >= 0; index--)); do
        path=${changed_paths[index]}
        if [ ! -e "$scratch/saved-$index" ]; then
            rm -rf "$path"
        elif ! diff -r "$scratch/saved-$index" "$path" >/dev/null 2>&1; then
            rm -rf "$path"
            cp -pR "$scratch/saved-$index" "$path"
        fi
    done
}

clean_up() {
    if [ ${#changed_paths[@]} -gt 0 ]; then
        take_back_changes
        echo "$(basename "$0") could not finish, so it left everything as it was." >&2
    fi
    rm -rf "$scratch"
}

trap clean_up EXIT
trap 'exit 1' HUP INT TERM

# files_in FOLDER prints the path of each file from there.
files_in() {
    (cd "$1" && find . -type f) | sed 's|^\./||' | LC_ALL=C sort
}

# add_files_from FOLDER copies each of its files to the same place in the checkout.
add_files_from() {
    local file
    for file in $(files_in "$1"); do
        [ ! -e "$file" ] || refuse 1 "$file exists already. Choose another name."
    done
    for file in $(files_in "$1"); do
        will_change "$file"
        mkdir -p "$(dirname "$file")"
        cp "$1/$file" "$file"
    done
}
