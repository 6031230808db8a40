import CoreDomain
import CorePresentation

extension PoetryError: Explained {
    var message: String {
        switch self {
        case .emptyLibrary:
            "The library is empty. Import some poems, or sync to download PoetryDB's."
        case .unknownPoem(let id):
            "No poem has the id or the title '\(id)'. "
                + "`\(AppName.command) poetry search` finds them."
        case .ambiguousID(let id):
            "Several ids start with '\(id)'. Give more of it."
        case .ambiguousTitle(let title, let poems):
            Self.question(
                "\(poems.count.counting("poem")) are called '\(title)'. Give one of these ids.",
                answers: poems.map {
                    "  \($0.id.text)\n      \($0.author): \($0.excerpt?.text ?? "")"
                }
            )
        case .unknownBook(let name):
            "No book is called '\(name)'. `\(AppName.command) poetry books` shows the titles."
        case .ambiguousBook(let name, let books):
            Self.question(
                "'\(name)' fits \(books.count.counting("book")). "
                    + "Give more of the title, or the poet too.",
                answers: books.map { "    \($0.citation)" }
            )
        case .noFavorites:
            "There is no such favourite. "
                + "Mark a poem with `\(AppName.command) poetry favorite POEM`, or in the reader."
        case .invalidPoem(let error):
            "\(error.message) \(error == .noAuthor ? "Give a name." : "Make it shorter.")"
        case .linesOutOfRange(let verseCount):
            "The poem has \(verseCount.counting("line")), not counting stanza breaks. "
                + "Choose lines from 1 to \(verseCount)."
        case .unknownPassage(let id):
            "There is no passage #\(id). `\(AppName.command) poetry passages` shows the numbers."
        case .noteTooLong:
            "The note is over the limit of \(Passage.noteLimit.grouped) characters. "
                + "Make it shorter."
        case .noPassagesToExport:
            "There is no such passage to export. Keep some lines first, or search for fewer words."
        case .noSuchFoundPoem(let number, let count):
            "There is no poem \(number) among the \(count.grouped) that were found. "
                + "--dry-run shows their numbers."
        case .nothingToJoin(let number):
            "No poem comes before poem \(number), so it cannot be joined. Join a later one."
        case .unknownPoet(let name):
            "No poet is called '\(name)'. `\(AppName.command) poetry authors` shows the names."
        case .nothingThatShort(let maxLines):
            "No such poem fits in \(maxLines.counting("line")). Allow more lines."
        case .nothingToExport(ExportSelection.everything):
            Self.emptyLibrary.message
        case .nothingToExport(ExportSelection.favorites):
            "You have no favourites to export. "
                + "Mark a poem with `\(AppName.command) poetry favorite ID`, or in the reader."
        case .nothingToExport:
            "No poem fits that selection, so nothing was exported. Try a wider one."
        case .nothingToImport(let skipped?):
            "No poem was found. \(skipped.message) \(skipped.remedy)"
        case .nothingToImport(nil):
            "No poem was found. \(SkippedItem.formatAdvice)"
        case .oneTitleForManyPoems(let count):
            "One title was given for \(count) poems. Leave the title out."
        case .syncStopped(let result, let poets, let fault):
            Self.syncMessage(stoppedBy: fault, after: result, poets: poets)
        case .fault(let fault):
            fault.message
        }
    }

    private static func question(_ question: String, answers: [String]) -> String {
        ([question] + answers).joined(separator: "\n")
    }

    private static func syncMessage(
        stoppedBy fault: Fault,
        after result: ImportResult,
        poets: ProgressCount
    ) -> String {
        let saved = result.imported.counting("poem")
        let progress =
            "It stopped after \(poets.done.grouped) of \(poets.total.counting("poet")). "
            + "So far \(saved) came in, and the next sync goes on from there."
        let skippedForGood = result.skipped.filter { !$0.isWorthRetrying }
        let skipped = skippedForGood.map { "Skipped \($0.message)" }
        return ([fault.message, progress] + skipped).joined(separator: " ")
    }
}
