import CoreDomain

/// Gives a file's accounts names that the books accept, and keeps different accounts apart.
struct ForeignAccountNames {
    /// Leaves room for the number that tells two shortened names apart.
    private static let longestStem = Name.longest - 6

    private(set) var notes: [MoveInNote] = []

    private let isCaseSignificant: Bool
    private var namesByIdentity: [String: String] = [:]
    private var takenKeys: Set<String> = []

    /// In a journal, `CHECKING` and `Checking` are two accounts. Anywhere else they are one.
    init(isCaseSignificant: Bool) {
        self.isCaseSignificant = isCaseSignificant
    }

    mutating func name(for written: String) -> String {
        let identity = isCaseSignificant ? written : Name.key(written.tidied)
        if let name = namesByIdentity[identity] {
            return name
        }

        let tidied = written.split(whereSeparator: \.isWhitespace).joined(separator: " ").tidied
        let stem = tidied.prefix(Self.longestStem).trimmed
        var name = tidied.count > Name.longest ? stem : tidied
        var number = 1
        while !takenKeys.insert(Name.key(name)).inserted {
            number += 1
            name = "\(stem) \(number)"
        }

        if name != tidied {
            let subject = MoveInNote.Subject.accountRenamed(tidied, to: name)
            notes.append(MoveInNote(place: MoveInNote.Place(), subject: subject))
        }
        namesByIdentity[identity] = name
        return name
    }
}
