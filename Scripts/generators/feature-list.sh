# shellcheck shell=bash
# Reads and edits the places that list the features.

feature_list_files=(Package.swift App/FeatureList.swift docs/architecture.md)

# set_features NAME… makes these the features, in this order.
set_features() {
    local names=${*:-}
    will_change "${feature_list_files[@]}"
    rewrite Package.swift with_array '^let features' '"%s"' "$names"
    rewrite App/FeatureList.swift with_array '^let featureList' '%sFeature.self' "$names"
    rewrite App/FeatureList.swift with_imports "CoreFeature $names"
    Scripts/generate-docs --graph
}

# Prints the pattern of a feature's row in a Markdown table.
table_row_of() {
    echo "^| $(title_of "$1") |"
}

# A feature's manual is the pages in its row of the README's table of features.
manual_of() {
    grep "$(table_row_of "$1")" README.md | grep -oE 'docs/[a-z/-]+\.md' || true
}

# Prints the features that the README presents.
shipped_features() {
    local feature
    for feature in $(features); do
        [ -z "$(manual_of "$feature")" ] || echo "$feature"
    done
}

# with_array PATTERN FORMAT NAMES FILE prints the file with a new array on the line that matches.
with_array() {
    awk -v start="$1" -v format="    $2" -v list="$3" '
        skipping { skipping = !/^\]/; next }
        $0 !~ start { print; next }
        {
            skipping = !/\]$/
            sub(/= \[.*/, "= [")
            count = split(list, names)
            if (count == 0) { print $0 "]"; next }

            print
            # The linter wants a comma after the last item only when there are several.
            ending = count > 1 ? ",\n" : "\n"
            for (i = 1; i <= count; i++) printf format ending, names[i]
            print "]"
        }' "$4"
}

# with_imports MODULES FILE prints the file with these imports in place of its own.
with_imports() {
    local module
    for module in $1; do
        echo "import $module"
    done | LC_ALL=C sort
    grep -v '^import ' "$2"
}
