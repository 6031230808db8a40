# shellcheck shell=bash
# shellcheck disable=SC2154 # Tests/Scripts/run sets $app and $checkout.
# Scripts/new-screen also fits the features that did not come from today's template. To spare a
# build, the files that it touches are type-checked against the new app's Core.

without_warnings swift build --target CoreFeature

compiler=(swiftc -frontend -typecheck -parse-as-library -swift-version 6 -warnings-as-errors)
compiler+=(-I "$app/.build/debug/Modules" -I "$app/Core/CSQLite" -I "$app/Core/CZlib")
if [ "$(uname)" = Darwin ]; then
    compiler+=(-sdk "$(xcrun --sdk macosx --show-sdk-path)")
fi

cd "$checkout" || exit
for folder in Features/*/; do
    [ -d "$folder" ] || continue
    name=$(basename "$folder")
    says "Added the screen" Scripts/new-screen "$name" ProbePage

    touched=$(git ls-files --modified --others "$folder")
    files=()
    for file in $(git ls-files --cached --others "$folder*.swift"); do
        if grep -qxF "$file" <<<"$touched"; then
            files+=(-primary-file)
        fi
        files+=("$file")
    done
    "${compiler[@]}" -module-name "$name" "${files[@]}"
done
