# shellcheck shell=bash
# shellcheck disable=SC2154 # Scripts/new-screen sets the names and paths that these functions use.
# Joins a new screen to the files that its feature already has.

# insert before|after FILE START PATTERN puts standard input, with its placeholders filled in, at
# the first line that matches PATTERN, from the first line that matches START on.
insert() {
    local side=$1 file=$2 start=$3 pattern=$4 text
    # The full stop keeps a blank line at the end from being cut off.
    text=$(fill_in "$placeholders" && echo .)

    TEXT=${text%.} START=$start PATTERN=$pattern awk -v side="$side" '
        $0 ~ ENVIRON["START"] { has_started = 1 }
        { is_here = has_started && !is_done && $0 ~ ENVIRON["PATTERN"] }
        is_here && side == "before" { printf "%s", ENVIRON["TEXT"] }
        { print }
        is_here && side == "after" { printf "%s", ENVIRON["TEXT"] }
        is_here { is_done = 1 }
        END { exit !is_done }' "$file" >"$scratch/edited" ||
        refuse 1 "$file has no line that matches '$start' and is followed by '$pattern'."
    cat "$scratch/edited" >"$file"
}

# Finds the files that the first screen has if it is the template's list.
find_first_screen() {
    local first_screen list
    first_screen=$(sed -n '/func firstScreen/,/^    }/p' "$flow_file")
    list=$(sed -n 's/.*view: \([A-Za-z0-9]*List\)View.init.*/\1/p' <<<"$first_screen")
    list_reducer_file=$folder/presentation/list/${list}Reducer.swift
    list_view_file=$folder/ui/${list}View.swift
}

has_list_screen() {
    grep -qs 'typealias Event' "$list_view_file" && grep -qs 'enum Route' "$list_reducer_file"
}

# Prints the first letter of the screen's name that neither Core nor the list has bound, if any.
free_key() {
    local core_keys=gjkoquy letter
    for letter in $(lower_case "$screen" | tr -cd '[:lower:]' | fold -w1); do
        if [[ $core_keys != *$letter* ]] && ! grep -qF "\"$letter\"" "$list_view_file"; then
            echo "$letter"
            return
        fi
    done
}

add_factories() {
    local container="(struct|class) ${feature}Container" factory
    factory='var templateScreenReducer: TemplateScreenReducer {
        TemplateScreenReducer(loadRows: { .success([]) })
    }'

    if grep -q '// MARK: Use cases' "$container_file"; then
        insert before "$container_file" "$container" '// MARK: Use cases' <<<"$factory"$'\n'
    else
        insert before "$container_file" "$container" '^}' <<<$'\n'"$factory"
    fi

    insert before "$flow_file" "(struct|class) ${feature}Flow" '^}' <<'SWIFT'

    func templateScreenScreen() -> Screen {
        let store = Store(container.templateScreenReducer, state: TemplateScreenReducer.State())
        return Screen(TemplateScreenViewModel(store: store), view: TemplateScreenView.init)
    }
SWIFT
}

destination() {
    cat <<SWIFT
Destination("Template screen"${key:+, key: \"$key\"}) { navigator in
    let flow = TemplateNameFlow(container: container, navigator: navigator)
    navigator.push(flow.templateScreenScreen())
},
SWIFT
}

# The property is an array literal, some other expression, or missing. The formatter indents it.
add_destination() {
    local property='var destinations:'
    rewrite "$feature_file" awk '
        /var destinations:.*\{.*\}$/ { sub(/\{ /, "{\n        "); sub(/ \}$/, "\n    }") }
        { print }'

    if ! grep -q "$property" "$feature_file"; then
        insert before "$feature_file" "struct ${feature}Feature" '^}' <<SWIFT

    /// The screens that the palette can open.
    public var destinations: [Destination] {
        [
            $(destination)
        ]
    }
SWIFT
    elif grep -qx '        \[' <<<"$(grep -A1 "$property" "$feature_file")"; then
        insert after "$feature_file" "$property" '^        [[]$' <<<"$(destination)"
    else
        insert before "$feature_file" "$property" '^    }' <<<"+ ["$'\n'"$(destination)"$'\n'"]"
    fi
}

# The key is listed in help and in the palette but not in the footer, so golden frames still hold.
add_route_from_list() {
    insert before "$list_view_file" 'var bindings:' 'Binding[.]|^    }' <<SWIFT
        Binding("$key", "template screen", Event.templateScreenTapped, inFooter: false)
SWIFT
    insert before "$list_reducer_file" '^enum .*Event' '(Added|Loaded)[(]|^}' <<'SWIFT'
    case templateScreenTapped
SWIFT
    insert before "$list_reducer_file" 'enum Route' '^    }' <<'SWIFT'
        case templateScreen
SWIFT
    insert before "$list_reducer_file" 'switch event' '(Added|Loaded)[(]|^        }' <<'SWIFT'
        case .templateScreenTapped:
            return .route(.templateScreen)

SWIFT
    insert before "$flow_file" 'func firstScreen' '^            }' <<'SWIFT'
            case .templateScreen:
                navigator.push(templateScreenScreen())
SWIFT
}
