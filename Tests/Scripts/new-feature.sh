# shellcheck shell=bash
for name in probe 9Lives 'Probe List' Übung; do refuses "letters and digits" Scripts/new-feature "$name"; done
refuses "keyword" Scripts/new-feature Protocol
refuses "built-in command" Scripts/new-feature Doctor
refuses "has that name" Scripts/new-feature CoreUI
refuses "module" Scripts/new-feature Foundation
refuses "type of that name" Scripts/new-feature Data
refuses "type in Core" Scripts/new-feature Table
Scripts/new-feature Probe --dry-run | grep Features/Probe/ProbeFlow.swift >/dev/null || fail "the dry run lists no files"
is_clean

Scripts/new-feature Probe
Scripts/new-feature RemoteProbe --remote
refuses "has that name" Scripts/new-feature PROBE
changed=$(git diff --name-only | paste -sd' ' -)
[ "$changed" = "App/FeatureList.swift Package.swift docs/architecture.md" ] || fail "it changed $changed"

strict=(-Xswiftc -warnings-as-errors)
swift format lint --strict --recursive Package.swift App/FeatureList.swift Features/*Probe Tests/*ProbeTests

# A feature is tested alone, even while another and App do not compile.
echo "not Swift" | tee App/Broken.swift >Features/RemoteProbe/ui/Broken.swift
Scripts/test probe "${strict[@]}"
rm App/Broken.swift Features/RemoteProbe/ui/Broken.swift
refuses "Choose from" Scripts/test nothing
refuses "No test ran" Scripts/test probe "${strict[@]}" --filter nothing
Scripts/test remote-probe "${strict[@]}"
Scripts/check-layers Probe
Scripts/check-layers RemoteProbe

swift build --product satchel "${strict[@]}"
Scripts/generate-docs --check
.build/debug/satchel remote-probe add "Water the ferns"
[[ $(.build/debug/satchel remote-probe </dev/null) == *"Water the ferns"* ]] || fail "the entry is not on the screen"
[[ $(.build/debug/satchel </dev/null) == *"Remote Probe"*"1 entry"* ]] || fail "the feature is not in the menu"
