# shellcheck shell=bash
# What the parts of Tests/Scripts/run assert with. In an expected text, * stands for anything.

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# says TEXT COMMAND… expects the command to succeed and to print the text.
says() {
    local expected=$1 output
    shift
    output=$("$@" 2>&1) || fail "$* failed: $output"
    [[ $output == *$expected* ]] || fail "$* did not say '$expected': $output"
}

# refuses TEXT COMMAND… expects the command to fail and to print the text.
refuses() {
    local expected=$1 output
    shift
    if output=$("$@" 2>&1 </dev/null); then
        fail "$* succeeded"
    fi
    [[ $output == *$expected* ]] || fail "$* did not say '$expected': $output"
}

# has_no PATTERN PATH… expects no file's text or name to match, in any letter case.
has_no() {
    local pattern=$1
    shift
    if grep -rniE "$pattern" "$@" || find "$@" | grep -iE "$pattern"; then
        fail "'$pattern' is still there"
    fi
}

is_clean() {
    [ -z "$(git status --short)" ] || fail "these changed: $(git status --short)"
}

# without_warnings COMMAND… stands in for -warnings-as-errors. The scripts build without that
# option, and each change of options would compile Core again.
without_warnings() {
    local output
    output=$("$@" 2>&1) || fail "$* failed: $output"
    if grep 'warning:' <<<"$output"; then
        fail "$* gave a warning"
    fi
}
