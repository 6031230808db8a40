# shellcheck shell=bash
# Fits the docs to a new app, which has none of the features that this one ships.

# leave_out_of_docs FEATURES rewrites each page in docs/.
leave_out_of_docs() {
    local names words feature page
    [ -n "$1" ] || return 0
    names=$(paste -sd'|' - <<<"$1")
    words=$(for feature in $1; do word_of "$feature"; done | paste -sd'|' -)

    for page in $(files_in docs | grep '\.md$'); do
        # Where a feature only lends its name to an example, the guide's Notes can stand in.
        rewrite "docs/$page" sed -E \
            -e "s#Features/($names)/\$#Features/Notes/#" \
            -e "s#^( +)($names)(Feature|Container|Flow)\\.swift#\\1Notes\\3.swift#" \
            -e "s#($words)\\.sqlite#notes.sqlite#g" \
            -e "s# ($words) (undo|redo)\$# notes \\2#"
        rewrite "docs/$page" awk -v names="$(lower_case "$names")|$words|performance[.]md" \
            -f Scripts/generators/leave-out.awk
    done
}
