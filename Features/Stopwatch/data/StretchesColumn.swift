import CoreDatabase
import CoreDomain

/// Stretches in one column, each as its start and its length in milliseconds: `1773489600000+5000`.
struct StretchesColumn: SQLConvertible {
    let stretches: [Stretch]

    init(_ stretches: [Stretch]) {
        self.stretches = stretches
    }

    /// Fails unless every word is a stretch, so that a damaged value cannot move time unnoticed.
    init?(sqlValue: SQLValue) {
        guard let text = String(sqlValue: sqlValue) else { return nil }
        let words = text.split(separator: " ")
        stretches = words.compactMap(Self.read)
        guard stretches.count == words.count else { return nil }
    }

    var sqlValue: SQLValue {
        let words = stretches.map { stretch in
            "\(stretch.start.milliseconds)+\(stretch.length.milliseconds)"
        }
        return .text(words.joined(separator: " "))
    }

    private static func read(_ word: Substring) -> Stretch? {
        guard let plus = word.firstIndex(of: "+"),
            let start = Int(word[..<plus]),
            let length = Int(word[plus...])
        else { return nil }

        return Stretch(start: Timestamp(milliseconds: start), length: .milliseconds(length))
    }
}
