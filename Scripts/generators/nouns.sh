# shellcheck shell=bash
# The forms that a name such as WineBottle takes in English, in Swift and in SQL.

# SQLite reserves these words, or Core and the template have tables of these names.
taken_table_names="add all alter and autoincrement between check collate commit constraint create
    cross deferrable delete distinct drop escape except exists foreign from full group having if
    index indexed inner insert intersect into isnull join left limit natural not nothing notnull
    null on or order outer primary references returning right select set table then to transaction
    union unique update using values when feed_cache migrations"

# Bottles, Boxes, Stories and Days. Any other plural has to be given.
plural_of() {
    case $1 in
    *[sxz] | *ch | *sh) echo "$1es" ;;
    *[bcdfghjklmnpqrstvwxz]y) echo "${1%y}ies" ;;
    *) echo "$1s" ;;
    esac
}

# "wine bottle". An abbreviation keeps its capitals, as in "TV show".
prose_of() {
    title_of "$1" | LC_ALL=C awk '{
        for (i = 1; i <= NF; i++) if ($i !~ /^[A-Z][A-Z]/) $i = tolower($i)
        print
    }'
}

# "Wine bottle"
heading_of() {
    local prose
    prose=$(prose_of "$1")
    echo "$(upper_case "${prose:0:1}")${prose:1}"
}

# wineBottle and tvShow
identifier_of() {
    local first_word
    first_word=$(title_of "$1" | cut -d' ' -f1)
    echo "$(lower_case "$first_word")${1#"$first_word"}"
}

# wine_bottles. A name that SQL has taken gets a prefix, as in stored_references.
table_of() {
    local table
    table=$(word_of "$1" | tr - _)
    if is_among "$table" "$taken_table_names" || [[ $table == sqlite_* || $table == undo_* ]]; then
        table=stored_$table
    fi
    echo "$table"
}

# The article goes by sound: an apple, an hour and an RSS feed, but a user and a one-liner.
article_of() {
    case $(title_of "$1") in
    [AEFHILMNORSX][[:upper:][:digit:]\ ]* | Hour* | Hon[eo]* | Heir*) echo an ;;
    U[[:upper:][:digit:]\ ]* | Uni[!mn]* | U[bkrst][aeiou]* | Eu* | Ewe* | One | One\ *) echo a ;;
    [AEIOU]*) echo an ;;
    *) echo a ;;
    esac
}
