# shellcheck shell=bash
# shellcheck disable=SC2154 # Tests/Scripts/run sets $checkout and $work.
# Scripts/remove-feature takes out any feature with its tests and docs, and nothing else.

Scripts/new-feature Probe >/dev/null
Scripts/new-feature Farm --entity Goose --plural Geese --remote >/dev/null
mkdir "$work/data"
echo "Data." >"$work/data/farm.sqlite"

echo "// Work." >>Features/Probe/ProbeFlow.swift
refuses "not committed" Scripts/remove-feature Probe
says "Removed Probe" Scripts/remove-feature probe <<<y
says "Removed Farm" Scripts/remove-feature Farm </dev/null
is_clean
[ -s "$work/data/farm.sqlite" ] || fail "the feature's data is gone"

cd "$checkout" || exit
for folder in Features/*/; do
    [ -d "$folder" ] || continue
    name=$(basename "$folder")
    manual=$(grep "^| $name |" README.md | grep -oE 'docs/[a-z/-]+\.md') || true

    says "Removed $name" Scripts/remove-feature "$name" </dev/null

    for path in "$folder" "Tests/${name}Tests" $manual; do
        [ ! -e "$path" ] || fail "$path is still there"
    done
    has_no "import $name\$|${name}Feature\\.self|\"$name\",?\$" Package.swift App
    has_no "import $name\$" Tests/*Tests
    swift format lint --strict Package.swift App/FeatureList.swift
done
