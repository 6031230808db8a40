import CorePresentation

extension PoetryError: Explained {
    var message: String {
        switch self {
        case .emptyLibrary:
            "The library is empty. Import some poems, or sync to download PoetryDB's."
        case .unknownPoem(let id):
            "No poem has the id '\(id)'. `satchel poetry search` shows the ids."
        case .ambiguousID(let id): "Several ids start with '\(id)'. Give more of it."
        case .unknownPoet(let name):
            "No poet is called '\(name)'. `satchel poetry authors` shows the names."
        case .nothingThatShort(let lines):
            "No such poem fits in \(lines.counting("line")). Allow more lines."
        case .nothingToExport(Selection()): Self.emptyLibrary.message
        case .nothingToExport(Selection(scope: Scope(favoritesOnly: true))):
            "You have no favourites to export. Mark a poem with `satchel poetry favorite ID`, or f in the reader."
        case .nothingToExport:
            "No poem fits that selection, so nothing was exported. Try a wider one."
        case .nothingToImport(let skipped?):
            "No poem was found. \(skipped.message) \(skipped.remedy)"
        case .nothingToImport(nil): "No poem was found. \(Skipped.formats)"
        case .syncStopped(let saved, let fault):
            "\(fault.message) So far \(saved.counting("poem")) came in, and the next sync goes on from there."
        case .fault(let fault): fault.message
        }
    }
}

extension Skipped {
    fileprivate static let formats =
        "Give text, Markdown, a fortune file, or JSON with title, author and lines."

    var message: String {
        switch self {
        case .flawed(let place, let flaw): "\(place): \(flaw.message)"
        case .unreadable(let place, let reason), .unfetched(let place, let reason):
            reason.hasPrefix(place) ? reason : "\(place): \(reason)"
        }
    }

    fileprivate var remedy: String {
        switch self {
        case .flawed(_, .noAuthor): "Name one with --author, or under Poet in the form."
        case .flawed(_, .tooLong): "Split it into shorter poems."
        default: Self.formats
        }
    }
}

extension Poem.Flaw {
    fileprivate var message: String {
        switch self {
        case .noText: "It has no lines."
        case .noAuthor: "It names no poet."
        case .tooLong: "It is over the limit of \(Poem.byteLimit.grouped) bytes for one poem."
        case .lineTooLong: "A line is over the limit of \(Poem.lineByteLimit.grouped) bytes."
        case .nameTooLong:
            "Its title or poet is over the limit of \(Poem.nameByteLimit.grouped) bytes."
        }
    }
}
