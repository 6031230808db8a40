import CoreDomain
import CorePresentation

extension PoetryError: Explained {
    var message: String {
        switch self {
        case .emptyLibrary:
            "The library is empty. Import some poems, or sync to download PoetryDB's."
        case .unknownPoem(let id):
            "No poem has the id '\(id)'. `satchel poetry search` shows the ids."
        case .ambiguousID(let id):
            "Several ids start with '\(id)'. Give more of it."
        case .unknownPoet(let name):
            "No poet is called '\(name)'. `satchel poetry authors` shows the names."
        case .nothingThatShort(let maxLines):
            "No such poem fits in \(maxLines.counting("line")). Allow more lines."
        case .nothingToExport(ExportSelection.everything):
            Self.emptyLibrary.message
        case .nothingToExport(ExportSelection.favorites):
            "You have no favourites to export. "
                + "Mark a poem with `satchel poetry favorite ID`, or in the reader."
        case .nothingToExport:
            "No poem fits that selection, so nothing was exported. Try a wider one."
        case .nothingToImport(let skipped?):
            "No poem was found. \(skipped.message) \(skipped.remedy)"
        case .nothingToImport(nil):
            "No poem was found. \(SkippedItem.formatAdvice)"
        case .oneTitleForManyPoems(let count):
            "One title was given for \(count) poems. Leave the title out."
        case .syncStopped(let result, let fault):
            Self.syncMessage(stoppedBy: fault, after: result)
        case .fault(let fault):
            fault.message
        }
    }

    private static func syncMessage(stoppedBy fault: Fault, after result: ImportResult) -> String {
        let saved = result.imported.counting("poem")
        let progress = "So far \(saved) came in, and the next sync goes on from there."
        let skippedForGood = result.skipped.filter { !$0.isWorthRetrying }
        let skipped = skippedForGood.map { "Skipped \($0.message)" }
        return ([fault.message, progress] + skipped).joined(separator: " ")
    }
}
