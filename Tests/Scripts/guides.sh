# shellcheck shell=bash
# Builds the examples in docs/guides as a package of their own, which depends on the last commit by
# git URL, and runs their tests. `run` sources this file. To run it alone, from the top of the
# checkout: bash Tests/Scripts/guides.sh
#
# - A swift block starts with a comment that names its file.
# - A text block after `<!-- PATH -->` is the golden frame at that path.
# - A swift block after `<!-- picture 32x3 -->` lists elements, and the next text block is what they
#   must draw in that many columns and rows.

# The imports that the guides leave out of a file: guide_imports PATH
guide_imports() {
    local all="CoreDatabase CoreDomain CoreFeature CoreFiles CoreNetwork CorePresentation CoreUI"
    case $1 in
    Tests/*) echo "$all TestSupport Testing" ;;
    */domain/*) echo CoreDomain ;;
    */data/*) echo CoreDatabase CoreDomain CoreFiles CoreNetwork ;;
    */presentation/*) echo CoreDomain CorePresentation ;;
    */ui/*) echo CorePresentation CoreUI ;;
    Features/*/*/* | Package.swift) ;;
    *) echo "$all" ;;
    esac
}

# Starts a file with its imports, unless an earlier block has: start_guide_file FOLDER PATH
start_guide_file() {
    local file=$1/$2 module
    [ ! -e "$file" ] || return 0
    mkdir -p "$(dirname "$file")"
    for module in $(guide_imports "$2"); do echo "import $module"; done >"$file"
    if [[ $2 == Tests/* ]]; then echo "@testable import Garden" >>"$file"; fi
}

# A test that elements draw the golden frame of that name: picture_test NAME WIDTH HEIGHT ELEMENTS
picture_test() {
    cat <<SWIFT
@Test func \`$1\`() throws {
    let picture = drawing(in: WindowSize(width: $2, height: $3)) {
$4
    }
    try expectGolden(picture, named: "$1")
}
SWIFT
}

# Writes the blocks of one guide below a folder: extract_guide GUIDE FOLDER
extract_guide() {
    local guide=$1 folder=$2 line language="" block="" size="" frame="" path name stem number=0
    local picture_mark='^<!-- picture ([0-9]+)x([0-9]+) -->$' frame_mark='^<!-- (Tests/.*) -->$'
    stem=$(basename "$guide" .md)

    while IFS= read -r line; do
        number=$((number + 1))
        if [ -z "$language" ]; then
            if [[ $line =~ $picture_mark ]]; then size="${BASH_REMATCH[1]} ${BASH_REMATCH[2]}"; fi
            if [[ $line =~ $frame_mark ]]; then frame=${BASH_REMATCH[1]}; fi
            if [[ $line == '```'?* ]]; then language=${line:3}; fi
            continue
        elif [ "$line" != '```' ]; then
            block+=$line$'\n'
            continue
        fi

        if [ "$language" = swift ] && [ -n "$size" ]; then
            name=$stem-line-$number
            start_guide_file "$folder" Tests/GardenTests/Pictures.swift
            picture_test "$name" "${size% *}" "${size#* }" "$block" >>"$folder/Tests/GardenTests/Pictures.swift"
            frame=Tests/GardenTests/Fixtures/$name.txt
            size=""
        elif [ "$language" = swift ]; then
            path=${block%%$'\n'*}
            [[ $path == "// "*.swift ]] || guide_failure "$guide:$number: the example names no file"
            start_guide_file "$folder" "${path:3}"
            printf '%s' "${block#*$'\n'}" >>"$folder/${path:3}"
        elif [ "$language" = text ]; then
            [ -n "$frame" ] || guide_failure "$guide:$number: nothing draws this picture"
            mkdir -p "$(dirname "$folder/$frame")"
            printf '%s' "$block" >"$folder/$frame"
            frame=""
        fi
        language=""
        block=""
    done <"$guide"
}

guide_failure() {
    echo "FAILED: $*" >&2
    exit 1
}

# Makes the package in FOLDER/garden, and its dependency beside it: write_guides_package FOLDER
write_guides_package() {
    local package=$1/garden guide manifest address repository
    for guide in docs/guides/*.md; do extract_guide "$guide" "$package"; done

    manifest=$(<"$package/Package.swift")
    [[ $manifest =~ https://example.org/([^\"]+) ]] || guide_failure "the manifest has no git URL"
    repository=$1/${BASH_REMATCH[1]}
    address=${BASH_REMATCH[0]}
    printf '%s\n' "${manifest/$address/file://$repository}" >"$package/Package.swift"

    git init -q --bare "$repository"
    git -C "$repository" fetch -q --update-shallow "$PWD" +HEAD:refs/heads/main
}

# Every public element is in a picture: check_guide_pictures FOLDER
check_guide_pictures() {
    local element
    grep -rhE '^public struct [A-Za-z]+(<.*>)?: Element' Core/CoreUI | while read -r _ _ element _; do
        element=${element%%[<:]*}
        grep -qw "$element" "$1/garden/Tests/GardenTests/Pictures.swift" ||
            guide_failure "docs/guides/elements.md has no picture of $element"
    done
}

# A subshell keeps the options and the trap from a script that sources this one.
(
    set -euo pipefail
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT

    write_guides_package "$folder"
    check_guide_pictures "$folder"
    swift test --package-path "$folder/garden" --disable-xctest 2>&1 | tee "$folder/log"
    if grep 'warning:' "$folder/log"; then guide_failure "an example compiles with a warning"; fi
)
