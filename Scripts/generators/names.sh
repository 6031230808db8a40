# shellcheck shell=bash
# Decides whether a name can be used. Each problem_with_… prints the reason why not, or nothing.

swift_keywords="any as associatedtype async await break case catch class continue default defer
    deinit do each else enum extension fallthrough false fileprivate for func guard if import in
    init inout internal is let nil operator precedencegroup private protocol public repeat rethrows
    return self some static struct subscript super switch throw throws true try type typealias var
    where while"

# These cannot be asked for by import on every system.
apple_and_toolchain_modules="AppKit Combine Darwin Glibc PackageDescription SwiftUI Testing UIKit
    XCTest"

# is_among NAME NAMES ignores letter case, as the disk of a Mac does.
is_among() {
    grep -qixF -- "$1" <<<"$(tr -s ' \n' '\n' <<<"$2")"
}

compiles() {
    swiftc -typecheck - <<<"$1" >/dev/null 2>&1
}

# refuse_name NAME WHAT PROBLEM exits, unless the problem is empty.
refuse_name() {
    [ -z "$3" ] || refuse 1 "'$1' cannot name $2: $3. Choose another name. Nothing was written."
}

# problem_with_spelling NAME EXAMPLE. The longest name still fits a file's name with its suffixes.
problem_with_spelling() {
    if ! LC_ALL=C grep -qxE '[A-Z][A-Za-z0-9]{1,99}' <<<"${1//$'\n'/ }"; then
        echo "use 2 to 100 letters and digits that start with a capital, such as $2"
    elif is_among "$1" "$swift_keywords"; then
        echo "it is a Swift keyword"
    fi
}

# problem_with_module NAME is for a name that becomes a target or a product.
problem_with_module() {
    if is_among "$1" "$(ls Core) $(features) App OnlyApp TestSupport ${app_title:?}"; then
        echo "a feature, a target or the app has that name already"
    elif is_among "$1" "Core Features Scripts" || [[ $1 == *Tests ]]; then
        echo "the package's own folders and tests are named that way"
    elif is_among "$1" "$apple_and_toolchain_modules" || compiles "import $1"; then
        echo "Swift has a module of that name"
    fi
}

# problem_with_type NAME
problem_with_type() {
    local imports=$'import Foundation\n#if canImport(Testing)\nimport Testing\n#endif\n'
    if grep -qxF "$1" <<<"$(core_types)"; then
        echo "it clashes with a type in Core"
    elif compiles "${imports}typealias Taken = $1"; then
        echo "Swift, Foundation or Swift Testing has a type of that name"
    fi
}

# problem_with_new_types DRAFT FEATURE checks the types and files that a draft would add.
problem_with_new_types() {
    local folders=("$1") type file
    if [ -d "Features/$2" ]; then
        folders+=("Features/$2" "Tests/$2Tests")
    fi

    type=$(top_level_types "$1" | grep -m1 -xF "$(core_types)") || true
    if [ -n "$type" ]; then
        echo "its type $type clashes with a type in Core"
        return
    fi

    type=$(top_level_types "${folders[@]}" | repeated | grep -xF "$(top_level_types "$1")") || true
    file=$(find "${folders[@]}" -name '*.swift' | sed 's|.*/||' | repeated)
    if [ -n "$type$file" ]; then
        echo "$2 would have $(sed -n 1p <<<"${type:-$file}") twice"
    fi
}

repeated() {
    LC_ALL=C sort | uniq -d
}

# declared_types PREFIX FOLDER… prints each type whose line matches the prefix up to its keyword.
declared_types() {
    local kinds='struct|enum|class|actor|protocol|typealias|associatedtype'
    grep -rhoE --include '*.swift' "$1($kinds) [A-Z][A-Za-z0-9]*" "${@:2}" | sed 's/.* //'
}

top_level_types() {
    declared_types '^(public |package |final )*' "$@"
}

core_types() {
    declared_types '^(public|package) (final )?' Core Tests/TestSupport
}

# Inside a reducer or a form, a name such as State, Event or Field means the nested type.
nested_types() {
    declared_types '^ +' Scripts/template
    grep -rhoE 'associatedtype [A-Za-z]+' Core | sed 's/.* //'
    echo ID
}
