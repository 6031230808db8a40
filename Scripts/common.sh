# shellcheck shell=bash
# What the scripts share. Sourcing it moves to the top of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
unset SATCHEL_ONLY

# Prints a message and exits: refuse STATUS MESSAGE
refuse() {
    echo "$2" >&2
    exit "$1"
}

# The features that the manifest lists, one to a line.
features() { awk -F'"' '/^let features/ { inside = 1 } inside && NF > 1 { print $2 } inside && /\]$/ { exit }' Package.swift; }

# Finds a name among the lines of standard input, in any letter case and with or without dashes.
pick() {
    local known
    known=$(cat)
    grep -ixF -- "${1//-/}" <<<"$known" || refuse 2 "Nothing is called '$1'. Choose from: ${known//$'\n'/, }."
}

# ReadingList is shown as "Reading List" and typed as reading-list.
title_of() { sed -E 's/([a-z0-9])([A-Z])/\1 \2/g; s/([A-Z])([A-Z][a-z])/\1 \2/g' <<<"$1"; }
word_of() { title_of "$1" | tr 'A-Z ' 'a-z-'; }

# A line for each target that is no test: its name, then the targets that it uses.
targets() {
    swift package describe | awk '
        /^Targets:/ { inside = 1 }
        inside && /^    Name:/ { if (line) print line; line = $2 }
        inside && /^    Type: test/ { line = "" }
        /^    [A-Z]/ { listing = /Target dependencies:/ }
        line && listing && /^        / { line = line " " $1 }
        END { if (line) print line }' | LC_ALL=C sort
}

# Rewrites a file through a filter, on GNU and BSD alike: rewrite FILE COMMAND…
rewrite() {
    local file=$1 text
    shift
    text=$("$@" "$file")
    printf '%s\n' "$text" >"$file"
}

# Makes these the features, in this order: in the manifest, in App's list and in the module graph.
set_features() {
    rewrite Package.swift with_list '^let features' '"%s"' "$*"
    rewrite App/FeatureList.swift with_list '^let featureList' '%sFeature.self' "$*"
    rewrite App/FeatureList.swift with_imports CoreFeature "$@"
    Scripts/generate-docs --graph
}

# Prints a file with a new array after the line that matches: with_list PATTERN FORMAT NAMES FILE
with_list() {
    awk -v start="$1" -v format="    $2" -v list="$3" '
        skipping { skipping = !/^\]/; next }
        $0 !~ start { print; next }
        {
            skipping = !/\]$/
            sub(/= \[.*/, "= [")
            count = split(list, names)
            if (!count) { print $0 "]"; next }
            print
            # The linter wants a comma after the last item only when there are several.
            for (i = 1; i <= count; i++) printf format (count > 1 ? ",\n" : "\n"), names[i]
            print "]"
        }' "$4"
}

# Prints a file with these imports in place of its own: with_imports MODULE… FILE
with_imports() {
    printf 'import %s\n' "${@:1:$#-1}" | LC_ALL=C sort
    grep -v '^import ' "${!#}"
}
