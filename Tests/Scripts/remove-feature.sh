# shellcheck shell=bash
echo "// Work." >>Features/Probe/ProbeFlow.swift
refuses "not committed" Scripts/remove-feature Probe
echo y | Scripts/remove-feature probe
Scripts/remove-feature RemoteProbe </dev/null
is_clean
[ -s "$SATCHEL_HOME/remote-probe.sqlite" ] || fail "the feature's data is gone"

# What is left builds and passes after each shipped feature has gone, down to none.
for folder in Features/*/; do
    [ -d "$folder" ] || continue
    Scripts/remove-feature "$(basename "$folder")" </dev/null
    swift format lint --strict Package.swift App/FeatureList.swift
    Scripts/test App -Xswiftc -warnings-as-errors
    Scripts/generate-docs --check
done
