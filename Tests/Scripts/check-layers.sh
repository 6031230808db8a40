# shellcheck shell=bash
# Plants code in a file, and expects the check to point at it: caught FILE CODE MESSAGE
caught() {
    printf '\n%s\n' "$2" >"$1"
    refuses "$1:2:*$3" Scripts/check-layers Probe
    rm "$1"
}

probe=Features/Probe
caught $probe/data/Planted.swift 'import RemoteProbe' "A feature may not import RemoteProbe"
caught $probe/domain/Planted.swift 'import Foundation' "domain/ may not import Foundation"
caught $probe/domain/Planted.swift 'struct Planted: Codable {}' "may not name Codable"
caught $probe/domain/Planted.swift 'let planted: EntryRecord? = nil' "may not name EntryRecord"
caught $probe/data/Planted.swift 'let planted: EntryRow? = nil' "may not name EntryRow"
caught $probe/presentation/Planted.swift 'let planted: (any EntryRepository)? = nil' "may not name EntryRepository"
caught $probe/presentation/Planted.swift 'import CoreUI' "presentation/ may not import CoreUI"
caught $probe/ui/Planted.swift 'let planted: AddEntryUseCase? = nil' "may not name AddEntryUseCase"
caught $probe/ui/Planted.swift 'let planted = "\(Probe.Entry.longestText)"' "may not name Entry"
caught $probe/ui/Planted.swift 'public struct Planted {}' "only public type"
caught $probe/ProbeFlow+Planted.swift 'let planted: SQLiteEntryRepository? = nil' "Only the container"
caught Core/CoreFiles/Planted.swift 'import Probe' "CoreFiles may not import Probe"
caught Core/CoreFiles/Planted.swift 'import CoreUI' "CoreFiles may not import CoreUI"
caught Core/CoreDomain/Planted.swift 'import Foundation' "CoreDomain may not import Foundation"

caught $probe/domain/Planted.swift 'let planted = "There is no such entry."' "may not write English*word it in"
caught $probe/domain/Planted.swift 'let planted = ["Added \(1)"]' "may not write English"
caught $probe/presentation/Planted.swift 'let planted = "Press x to export."' "may not name a key*hint in ui/"
caught $probe/presentation/Planted.swift 'let planted = "Esc goes back."' "may not name a key"
caught $probe/presentation/Planted.swift 'let planted = "Enter saves it."' "may not name a key"
caught $probe/presentation/Planted.swift 'let planted = "Save with Ctrl-S."' "may not name a key"
caught $probe/presentation/Planted.swift 'let planted = "wide".cellWidth' "may not name cellWidth"
caught $probe/presentation/Planted.swift 'let planted: Key? = nil' "may not name Key"
caught $probe/domain/Planted.swift 'extension EntryRepository { func planted(_ n: Int) -> Int { n > 0 ? n : 0 } }' \
    "may not hold logic*named domain service"
caught $probe/domain/Planted.swift 'protocol PlantedRepository {}' "has no fake*FakePlantedRepository"
caught $probe/presentation/Planted.swift 'struct PlantedReducer: Reducer {}' "No test passes PlantedReducer"

# Only the compiler can see that this member comes from another layer.
echo 'extension Entry { var smuggled: Int { id } }' >$probe/data/Smuggled.swift
caught $probe/domain/Planted.swift 'func planted(_ entry: Entry) -> Int { entry.smuggled }' "must compile with only"
rm $probe/data/Smuggled.swift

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

cp docs/architecture.md architecture.saved
grep -v 'Probe -->' architecture.saved >docs/architecture.md
refuses "is stale" Scripts/generate-docs --check
mv architecture.saved docs/architecture.md
