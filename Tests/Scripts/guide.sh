# shellcheck shell=bash
# The diffs in the guide apply to the template, and leave a feature that passes.
Scripts/new-feature Guide
# shellcheck disable=SC2016
sed -n '/^```diff/,/^```$/p' docs/adding-a-feature.md | sed 's/Notes/Guide/g' | patch -p1 --no-backup-if-mismatch
Scripts/test guide --update-golden -Xswiftc -warnings-as-errors
Scripts/remove-feature Guide --yes
