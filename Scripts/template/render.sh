# shellcheck shell=bash
# The template is the tree in local/. With --remote, the tree in remote/ is laid over it, and the lines between
# "#if REMOTE" and "#endif" stay.

# Writes a feature's files below a folder: render_template NAME local|remote FOLDER
render_template() {
    local name=$1 variant=$2 folder=$3 word names tree file target
    word=$(word_of "$name")
    names="s/TemplateName/$name/g; s/Template Name/$(title_of "$name")/g; s/template-name/$word/g"
    names+="; s/TEMPLATE_NAME/$(tr 'a-z-' 'A-Z_' <<<"$word")/g"
    for tree in local "$variant"; do
        (cd "Scripts/template/$tree" && find . -type f) | while read -r file; do
            target=$folder/$(sed "$names" <<<"$file")
            mkdir -p "$(dirname "$target")"
            awk -v variant="$variant" '
                $1 == "#if" && $2 == "REMOTE" { inside = 1; next }
                inside && $1 == "#endif" { inside = 0; next }
                variant == "remote" || !inside' "Scripts/template/$tree/$file" | sed "$names" >"$target"
        done
    done
    swift format --in-place --recursive --parallel --configuration .swift-format "$folder"
}
