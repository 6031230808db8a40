import CoreDomain

/// Sorts a journal's comments into tags and notes.
///
///     ; trip:Rome, refunded:    hledger's tags "trip:Rome" and "refunded"
///     ; :car:work:              ledger's tags "car" and "work"
///     ; a gift for:Ann          the tag "for:Ann", and a note, because there is other text
struct JournalComments {
    /// What one comment says.
    struct Reading {
        var tags: [String] = []
        /// The whole comment, unless the tags say all of it.
        var note = ""
    }

    private struct WrittenTag {
        let name: String
        let value: String
        /// Whether no other text stands before it.
        var standsAlone = true
    }

    /// A name with more values than this gives ids, as `fitid:20260301001` does, and not labels.
    private static let mostValuesOfTag = 100
    /// These give a posting its own day.
    private static let dateNames: Set = ["date", "date2"]

    private let namesThatAreNoTags: Set<String>

    init(_ journal: WrittenJournal) {
        var valuesByName: [String: Set<String>] = [:]
        for comment in journal.entries.lazy.flatMap(\.comments) {
            for tag in Self.pieces(of: comment).compactMap(\.self) {
                valuesByName[tag.name, default: []].insert(tag.value)
            }
        }
        let idNames = valuesByName.filter { _, values in values.count > Self.mostValuesOfTag }.keys
        namesThatAreNoTags = Self.dateNames.union(idNames)
    }

    func reading(of comment: String) -> Reading {
        var reading = Reading()
        for piece in Self.pieces(of: comment) {
            guard let tag = piece, !namesThatAreNoTags.contains(tag.name) else {
                reading.note = comment
                continue
            }
            reading.tags.append([tag.name, tag.value].joiningFilled(with: ":"))
            if !tag.standsAlone {
                reading.note = comment
            }
        }
        return reading
    }

    /// A tag for each piece of the comment, or `nil` for a piece that has none.
    private static func pieces(of comment: String) -> [WrittenTag?] {
        let isLedgerList =
            comment.hasPrefix(":") && comment.hasSuffix(":") && !comment.contains(" ")
        guard isLedgerList else { return comment.split(separator: ",").map(tag) }
        return comment.split(separator: ":").map { WrittenTag(name: String($0), value: "") }
    }

    /// A tag is the word before a colon. Neither `12:30` nor `https://example.org` is meant as one.
    private static func tag(in piece: Substring) -> WrittenTag? {
        guard let colon = piece.firstIndex(of: ":") else { return nil }

        let words = piece[..<colon].split(separator: " ", omittingEmptySubsequences: false)
        let value = piece[colon...].dropFirst().trimmed
        guard let name = words.last, name.first?.isLetter == true, !value.hasPrefix("//") else {
            return nil
        }
        let standsAlone = words.dropLast().allSatisfy(\.isEmpty)
        return WrittenTag(name: String(name), value: value, standsAlone: standsAlone)
    }
}
