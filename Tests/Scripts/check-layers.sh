# shellcheck shell=bash
# shellcheck disable=SC2154 # Tests/Scripts/run sets $work.
# Scripts/check-layers points at each kind of broken rule.

Scripts/new-feature Probe >/dev/null
Scripts/new-feature RemoteProbe --remote >/dev/null

planted_files=()
expected_messages=()

# plant FOLDER CODE MESSAGE puts the code in a file of its own, at which the check must point.
plant() {
    local file=$1/ProbeFlow+Planted${#planted_files[@]}.swift
    printf '\n%s\n' "$2" >"$file"
    planted_files+=("$file")
    expected_messages+=("$3")
}

probe=Features/Probe
plant $probe/data 'import RemoteProbe' "A feature may not import RemoteProbe"
plant $probe/domain 'import Foundation' "domain/ may not import Foundation"
plant $probe/domain 'struct PlantedCodable: Codable {}' "may not name Codable"
plant $probe/domain 'let planted: EntryRecord? = nil' "may not name EntryRecord"
plant $probe/data 'let planted: EntryRow? = nil' "may not name EntryRow"
plant $probe/presentation 'let planted: (any EntryRepository)? = nil' "may not name EntryRepository"
plant $probe/presentation 'import CoreUI' "presentation/ may not import CoreUI"
plant $probe/ui 'let planted: AddEntryUseCase? = nil' "may not name AddEntryUseCase"
plant $probe/ui 'let planted = "\(Probe.Entry.longestText)"' "may not name Entry"
plant $probe/ui 'public struct Planted {}' "only public type"
plant $probe 'let planted: SQLiteEntryRepository? = nil' "Only the container"
plant Core/CoreFiles 'import Probe' "CoreFiles may not import Probe"
plant Core/CoreFiles 'import CoreUI' "CoreFiles may not import CoreUI"
plant Core/CoreDomain 'import Foundation' "CoreDomain may not import Foundation"

plant $probe/domain 'let planted = "There is no such entry."' "may not write English*word it in"
plant $probe/domain 'let planted = ["Added \(1)"]' "may not write English"
plant $probe/presentation 'let planted = "Press x to export."' "may not name a key*hint in ui/"
plant $probe/presentation 'let planted = "Esc goes back."' "may not name a key"
plant $probe/presentation 'let planted = "Enter saves it."' "may not name a key"
plant $probe/presentation 'let planted = "Save with Ctrl-S."' "may not name a key"
plant $probe/presentation 'let planted = "wide".cellWidth' "may not name cellWidth"
plant $probe/presentation 'let planted: Key? = nil' "may not name Key"
plant $probe/domain 'extension EntryRepository { func planted(_ n: Int) -> Int { n > 0 ? n : 0 } }' \
    "may not hold logic*named domain service"
plant $probe/domain 'protocol PlantedRepository {}' "has no fake*FakePlantedRepository"
plant $probe/presentation 'struct PlantedReducer: Reducer {}' "No test passes PlantedReducer"

if report=$(Scripts/check-layers Probe 2>&1); then
    fail "the planted code passed"
fi
for index in "${!planted_files[@]}"; do
    says "${expected_messages[index]}" grep -F "${planted_files[index]}:2:" <<<"$report"
done
rm "${planted_files[@]}"

# Only the compiler can see that this member comes from another layer.
echo 'extension Entry { var smuggled: Int { id } }' >$probe/data/Smuggled.swift
echo 'func planted(_ entry: Entry) -> Int { entry.smuggled }' >$probe/domain/Planted.swift
refuses "$probe/domain/Planted.swift:1:*must compile with only" Scripts/check-layers Probe
rm $probe/data/Smuggled.swift $probe/domain/Planted.swift

mv $probe/ui $probe/views
refuses "ui/ is missing" Scripts/check-layers Probe
mv $probe/views $probe/ui

# None of these breaks a rule.
cat >$probe/domain/Planted.swift <<'SWIFT'
let plantedWords = ["balance brought forward", "Closing balance"]
func isPlanted(_ text: String) -> Bool { text.hasPrefix("thank you for") || text == "paid in full" }
extension EntryRepository { func planted() -> Bool { isPlanted("") } }
SWIFT
echo 'let plantedHints = ["Enter a name.", "Press releases are left out."]' >$probe/presentation/Hints.swift
printf '// Entry\nlet planted = "AddEntryUseCase"\n' >$probe/ui/Planted.swift
Scripts/check-layers Probe
rm $probe/ui/Planted.swift $probe/domain/Planted.swift $probe/presentation/Hints.swift

grep -v 'Probe -->' docs/architecture.md >"$work/stale.md"
cp "$work/stale.md" docs/architecture.md
refuses "is stale" Scripts/generate-docs --check
