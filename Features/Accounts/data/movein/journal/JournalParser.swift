import CoreDomain
import CoreFiles
import Foundation

/// Gathers the lines of a journal, and of the files that it includes, into entries.
///
///     2026-03-01 * Bakery  ; rolls
///         expenses:food   $4.20
///         assets:bank
struct JournalParser {
    /// What the indented lines that follow belong to.
    private enum Block {
        case none
        case entry
        case account(String)
        case commodity
        case ignored
        /// From `comment` to `end comment`, which need not be indented.
        case comment
    }

    /// These limits also end a file that includes itself.
    private static let mostFiles = 1000
    private static let deepestInclude = 20
    private static let commentMarks = ";#*%|"
    /// They declare names or checks, and change no amount.
    private static let harmlessDirectives = ["payee", "tag", "N", "assert", "check"]

    private(set) var journal = WrittenJournal()

    private var scope = JournalScope()
    private var block = Block.none
    /// The file that is being read, after those that include it.
    private var openPaths: [String] = []
    private var fileCount = 0

    init(_ file: InputFile) throws {
        try read(file)
        balanceByBuckets()
    }

    private mutating func balanceByBuckets() {
        for index in journal.entries.indices {
            let entry = journal.entries[index]
            if let bucket = entry.bucket, entry.postings.count == 1 {
                let posting = WrittenJournal.Posting(place: entry.place, account: bucket)
                journal.entries[index].postings.append(posting)
            }
        }
    }

    private mutating func read(_ file: InputFile) throws {
        fileCount += 1
        guard fileCount <= Self.mostFiles, openPaths.count < Self.deepestInclude else {
            throw AccountsError.moveIn(.tooManyIncludes(limit: Self.mostFiles))
        }
        var outerScope = scope
        let name = openPaths.isEmpty ? nil : file.path
        openPaths.append(file.path)

        let lines = try file.text().split(separator: "\n", omittingEmptySubsequences: false)
        for (number, line) in zip(1..., lines) {
            try take(line, at: MoveInNote.Place(line: number, file: name))
        }

        openPaths.removeLast()
        outerScope.accountAliases = scope.accountAliases
        scope = outerScope
        block = .none
    }

    private mutating func take(_ line: Substring, at place: MoveInNote.Place) throws {
        let text = line.drop(while: \.isWhitespace)
        if case .comment = block {
            block = line.hasPrefix("end comment") || line.hasPrefix("end test") ? .none : .comment
            return
        }
        guard let first = line.first, !text.isEmpty else {
            block = .none
            return
        }

        if first.isWhitespace {
            takeIndented(text, at: place)
        } else if first.isNumber {
            startEntry(line, at: place)
        } else if !Self.commentMarks.contains(first) {
            try takeDirective(line, at: place)
        }
    }

    private mutating func startEntry(_ line: Substring, at place: MoveInNote.Place) {
        guard let entry = scope.entry(headed: line, at: place) else {
            note(.unreadableDate(String(line.prefix { !$0.isWhitespace })), at: place)
            block = .ignored
            return
        }
        journal.entries.append(entry)
        block = .entry
    }

    private mutating func takeIndented(_ text: Substring, at place: MoveInNote.Place) {
        switch block {
        case .entry:
            addToEntry(text, at: place)
        case .account(let name):
            declareType(of: name, in: text)
            if text.hasPrefix("alias "),
                let alias = JournalScope.Alias("\(text.trimmingPrefix("alias "))=\(name)")
            {
                scope.accountAliases.append(alias)
            }
        case .commodity where text.hasPrefix("format"):
            declareFormat(text.trimmingPrefix("format").trimmed)
        case .none where !text.hasPrefix(";"):
            note(.unreadableLine(String(text)), at: place)
        default:
            break
        }
    }

    private mutating func addToEntry(_ line: Substring, at place: MoveInNote.Place) {
        guard var entry = journal.entries.popLast() else { return }
        defer { journal.entries.append(entry) }

        let text = line.prefix { $0 != ";" }
        if !text.isEmpty, !text.hasPrefix("#") {
            guard let posting = scope.posting(text, at: place) else {
                entry.isUnreadable = true
                note(.unreadableLine(String(text)), at: place)
                return
            }
            entry.postings.append(posting)
        }

        guard let comment = line[text.endIndex...].dropFirst().trimmed.nonBlank else { return }
        entry.comments.append(comment)
        if let last = entry.postings.indices.last,
            let day = scope.day(inComment: comment, near: entry.date)
        {
            entry.postings[last].date = day
        }
    }

    private mutating func takeDirective(_ line: Substring, at place: MoveInNote.Place) throws {
        let text = line.drop(while: "!@".contains).prefix { $0 != ";" }
        let word = text.prefix { !$0.isWhitespace && !$0.isNumber }
        let argument = text[word.endIndex...].trimmed
        block = .ignored

        switch word {
        case "comment", "test":
            block = .comment
        case "include":
            for file in try JournalInclude(argument, in: openPaths.last ?? "").files() {
                try read(file)
            }
        case "account":
            let name = scope.account(argument.components(separatedBy: "  ").firstFilled)
            declareType(of: name, in: line)
            block = .account(name)
        case "commodity":
            declareFormat(argument)
            block = .commodity
        case "P":
            note(.price, at: place)
        case _ where word.hasPrefix("~") || word.hasPrefix("="):
            note(.rule, at: place)
        default:
            if !changeScope(by: word, argument), !Self.harmlessDirectives.contains(String(word)) {
                note(.unreadableLine(String(line)), at: place)
            }
        }
    }

    /// Returns whether the directive was understood.
    private mutating func changeScope(by word: Substring, _ argument: String) -> Bool {
        switch word {
        case "alias":
            guard let alias = JournalScope.Alias(argument) else { return false }
            scope.aliases.append(alias)
        case "apply":
            return scope.startBlock(argument)
        case "end" where argument == "aliases":
            scope.aliases = []
        case "end" where ["", "tag"].contains(argument) || argument.hasPrefix("apply"):
            return scope.endBlock()
        case "A", "bucket":
            scope.bucket = scope.account(argument)
        case "Y", "year":
            guard let year = Int(argument) else { return false }
            scope.year = year
        case "D":
            declareFormat(argument)
            scope.commodity = JournalAmount(argument)?.commodity ?? ""
        case "decimal-mark":
            scope.decimalMark = argument == "," ? .comma : .point
        default:
            return false
        }
        return true
    }

    private mutating func declareType(of account: String, in text: Substring) {
        if let tag = text.firstMatch(of: /;.*\btype: *([A-Za-z]+)/) {
            journal.declaredTypes[account] = JournalAccountType(word: String(tag.1))
        }
    }

    private mutating func declareFormat(_ text: String) {
        if let sample = JournalAmount(text) {
            journal.declaredMarks[sample.commodity] = sample.markAsFormat
        }
    }

    private mutating func note(_ subject: MoveInNote.Subject, at place: MoveInNote.Place) {
        journal.notes.append(MoveInNote(place: place, subject: subject))
    }
}
