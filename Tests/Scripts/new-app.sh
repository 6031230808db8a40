# shellcheck shell=bash
# shellcheck disable=SC2154 # Tests/Scripts/run sets the names and the folders.
# What Scripts/new-app refuses, and the app that it has made for these tests.

old_title=$(sed -n 's/^let appName = "\(.*\)"$/\1/p' "$checkout/Package.swift")
new_app=$checkout/Scripts/new-app

refuses "Usage" "$new_app" Rucksack
refuses "letters and digits" "$new_app" 'my app' "$work/refused"
refuses "has that name" "$new_app" "$old_title" "$work/refused"
refuses "has that name" "$new_app" CoreUI "$work/refused"
refuses "exists already" "$new_app" Rucksack "$app"
refuses "left everything as it was" "$new_app" Rucksack "$app/README.md/below/a/file"
refuses "exists already" "$new_app" Rucksack "$work/refused/../$app_command"
[ ! -e "$work/refused" ] || fail "a refused app was written"
is_clean

if git grep -i "$old_title" || git ls-files | grep -i "$old_title"; then
    fail "the old name is still there"
fi
says "Core/CoreDomain/AppName.swift?Package.swift" git grep -il "$app_title" App Core Package.swift
[ -z "$(ls Features)" ] || fail "a feature came along"

for page in $(git ls-files README.md 'docs/*.md'); do
    for link in $(grep -oE '\]\([^)#:]+[)#]' "$page" | sed 's/^..//; s/.$//' || true); do
        [ -e "$(dirname "$page")/$link" ] || fail "$page links to $link, which is not there"
    done
done

swift format lint --strict --recursive --parallel Package.swift App Tests/AppTests
without_warnings Scripts/test App
says "${app_prefix}_HOME*${app_prefix}_LOG*$app_command doctor" ".build/debug/$app_command" --help
Scripts/generate-docs --check
