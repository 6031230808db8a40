# shellcheck shell=bash
# Turns the trees in Scripts/template into files.
#
# A template is valid Swift that uses the placeholders below as its names. The lines between a
# comment "#if REMOTE" and a comment "#endif" stay only in a feature that is made with --remote.

# Each of these prints lines of the form PLACEHOLDER=TEXT. Where two fit, the earlier one is used.

app_placeholders() {
    echo "TemplateApp=$1"
    echo "templateapp=$(lower_case "$1")"
    echo "TEMPLATEAPP=$(upper_case "$1")"
}

feature_placeholders() {
    app_placeholders "${app_title:?}"
    echo "TemplateName=$1"
    echo "Template Name=$(title_of "$1")"
    echo "template-name=$(word_of "$1")"
    echo "TEMPLATE_NAME=$(upper_case "$(word_of "$1")" | tr - _)"
}

# entity_placeholders SINGULAR PLURAL
entity_placeholders() {
    local article
    article=$(article_of "$1")
    echo "TemplateItems=$2"
    echo "templateItems=$(identifier_of "$2")"
    echo "template items=$(prose_of "$2")"
    echo "template-items=$(word_of "$2")"
    echo "template_items=$(table_of "$2")"
    echo "TemplateItem=$1"
    echo "templateItem=$(identifier_of "$1")"
    echo "A template item=A${article#a} $(prose_of "$1")"
    echo "a template item=$article $(prose_of "$1")"
    echo "Template item=$(heading_of "$1")"
    echo "template item=$(prose_of "$1")"
}

screen_placeholders() {
    echo "TemplateScreen=$1"
    echo "templateScreen=$(identifier_of "$1")"
    echo "templatescreen=$(lower_case "$1")"
    echo "Template screen=$(heading_of "$1")"
    echo "template screen=$(prose_of "$1")"
    echo "template-screen=$(word_of "$1")"
}

# fill_in PLACEHOLDERS [FILE] makes one pass, so text that it has put in is never replaced again.
fill_in() {
    PLACEHOLDERS=$1 LC_ALL=C awk '
        BEGIN {
            count = split(ENVIRON["PLACEHOLDERS"], lines, "\n")
            for (i = 1; i <= count; i++) {
                split(lines[i], parts, "=")
                placeholder[i] = parts[1]
                text[i] = parts[2]
            }
        }
        function find_first(rest,    i, place) {
            first = 0
            for (i = 1; i <= count; i++) {
                place = index(rest, placeholder[i])
                if (place && (!first || place < first_place)) { first = i; first_place = place }
            }
            return first
        }
        {
            rest = $0
            while (find_first(rest)) {
                printf "%s%s", substr(rest, 1, first_place - 1), text[first]
                rest = substr(rest, first_place + length(placeholder[first]))
            }
            print rest
        }' "${@:2}"
}

# choose_lines VARIANT FILE
choose_lines() {
    awk -v variant="$1" '
        /#if REMOTE/ { inside = 1; next }
        inside && /#endif/ { inside = 0; next }
        variant == "remote" || !inside' "$2"
}

# render_tree TREE VARIANT PLACEHOLDERS FOLDER
render_tree() {
    local tree=Scripts/template/$1 variant=$2 placeholders=$3 folder=$4 file target
    for file in $(files_in "$tree"); do
        target=$folder/$(fill_in "$placeholders" <<<"$file")
        [ ! -e "$target" ] || refuse 1 "With these names, ${target##*/} would be there twice." \
            "Choose another name. Nothing was written."
        mkdir -p "$(dirname "$target")"
        choose_lines "$variant" "$tree/$file" | fill_in "$placeholders" >"$target"
    done
}

# format_swift PATH… breaks the lines anew, because names differ in length.
format_swift() {
    swift format --in-place --recursive --parallel --configuration .swift-format "$@"
}

# render_feature NAME SINGULAR PLURAL local|remote FOLDER
render_feature() {
    local variant=$4 folder=$5 placeholders
    placeholders=$(feature_placeholders "$1" && entity_placeholders "$2" "$3")

    render_tree local "$variant" "$placeholders" "$folder"
    if [ "$variant" = remote ]; then
        render_tree remote "$variant" "$placeholders" "$folder"
    fi
    format_swift "$folder"
}
