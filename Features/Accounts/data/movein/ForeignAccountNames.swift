import CoreDomain

/// Gives a file's accounts names that the books accept, and keeps different accounts apart.
struct ForeignAccountNames {
    /// Leaves room for the number that tells two shortened names apart.
    private static let longestStem = Name.longest - 6

    private(set) var notes: [MoveInNote] = []

    private var namesByWritten: [String: String] = [:]
    private var takenKeys: Set<String> = []

    mutating func name(for written: String) -> String {
        if let name = namesByWritten[written] {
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
        namesByWritten[written] = name
        return name
    }
}
