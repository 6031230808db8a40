# shellcheck shell=bash
# What the scripts share. Sourcing it moves to the top of the checkout.
#
# The scripts keep to bash 3.2 and to what GNU and BSD tools have in common, for the sake of macOS.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

upper_case() { LC_ALL=C tr '[:lower:]' '[:upper:]' <<<"$1"; }
lower_case() { LC_ALL=C tr '[:upper:]' '[:lower:]' <<<"$1"; }

# The app's name as a title, as the executable, and as the start of its environment variables.
app_title=$(sed -n 's/^let appName = "\(.*\)"$/\1/p' Package.swift)
app_command=$(lower_case "$app_title")
app_prefix=$(upper_case "$app_title")

# The manifest leaves targets out while these are set.
unset "${app_prefix}_ONLY" "${app_prefix}_ONLY_APP"

# The quickest way to a whole app: each module compiled in one go, as for a release, but neither
# optimised nor prepared for a debugger.
# shellcheck disable=SC2034 # Scripts/run and Scripts/install use it.
quick_build_options=(
    -c release
    -Xswiftc -Onone
    -debug-info-format none
    # These spare a second reading of each module, and the compiler's check of its own output.
    -Xswiftc -no-emit-module-separately-wmo
    -Xswiftc -Xfrontend -Xswiftc -disable-llvm-verify
)

# refuse STATUS MESSAGE… prints the message and exits.
refuse() {
    local status=$1
    shift
    echo "$*" >&2
    exit "$status"
}

# Prints the comment at the top of the running script, which is its help.
print_help() {
    awk 'NR > 1 && (!/^#/ || /shellcheck/) { exit } NR > 1 { print substr($0, 3) }' \
        "Scripts/$(basename "$0")"
}

# exit_if_help_is_wanted ARGUMENT…
exit_if_help_is_wanted() {
    case ${1:-} in
    -h | --help)
        print_help
        exit 0
        ;;
    esac
}

usage() {
    print_help | sed -n 1p
}

refuse_usage() {
    refuse 2 "$(usage)"
}

# Prints the features that the manifest lists, one to a line.
features() {
    awk -F'"' '
        /^let features/ { inside = 1 }
        inside && NF > 1 { print $2 }
        inside && /\]$/ { exit }' Package.swift
}

# Prints the words that can follow the app's name without being a feature.
built_in_commands() {
    echo help
    sed -n "s/^## .$app_command \([a-z-]*\).*/\1/p" "docs/commands/$app_command.md"
}

# pick NAME finds it among the lines of standard input, in any case and with or without dashes.
pick() {
    local choices
    choices=$(cat)
    [ -n "$choices" ] || refuse 2 "Nothing is called '$1'. There is nothing to choose from yet."
    grep -ixF -- "${1//-/}" <<<"$choices" ||
        refuse 2 "Nothing is called '$1'. Choose from: ${choices//$'\n'/, }."
}

# ReadingList is shown as "Reading List", and TVShow as "TV Show". URLs stays one word.
title_of() {
    LC_ALL=C sed -E \
        -e 's/([a-z0-9])([A-Z])/\1 \2/g' \
        -e 's/([A-Z])([A-Z]([a-rt-z]|s[a-z]))/\1 \2/g' <<<"$1"
}

# ReadingList is typed as reading-list.
word_of() {
    lower_case "$(title_of "$1")" | tr ' ' -
}

# Prints a line for each target that is no test: its name, then the targets that it uses.
targets() {
    swift package describe | awk '
        /^Targets:/ { inside = 1 }
        inside && /^    Name:/ { if (line) print line; line = $2 }
        inside && /^    Type: test/ { line = "" }
        /^    [A-Z]/ { listing = /Target dependencies:/ }
        line && listing && /^        / { line = line " " $1 }
        END { if (line) print line }' | LC_ALL=C sort
}

# rewrite FILE COMMAND… passes a file through a filter, which gets its path as the last argument.
rewrite() {
    local file=$1 text
    shift
    text=$("$@" "$file")
    printf '%s\n' "$text" >"$file"
}
