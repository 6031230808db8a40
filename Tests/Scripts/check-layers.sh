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

# Only the compiler can see that this member comes from another layer.
echo 'extension Entry { var smuggled: Int { id } }' >$probe/data/Smuggled.swift
caught $probe/domain/Planted.swift 'func planted(_ entry: Entry) -> Int { entry.smuggled }' "must compile with only"
rm $probe/data/Smuggled.swift

mv $probe/ui $probe/views
refuses "ui/ is missing" Scripts/check-layers Probe
mv $probe/views $probe/ui

printf '// Entry\nlet planted = "AddEntryUseCase"\n' >$probe/ui/Planted.swift
Scripts/check-layers Probe
rm $probe/ui/Planted.swift

cp docs/architecture.md architecture.saved
grep -v 'Probe -->' architecture.saved >docs/architecture.md
refuses "is stale" Scripts/generate-docs --check
mv architecture.saved docs/architecture.md
