/// Recognises a schedule's payee in the text of a transaction.
///
///     Netflix      is named by  PAYPAL *NETFLIX.COM 866-579
///     Pure Gym     is named by  DD PUREGYM LTD
///     Acme salary  only shares a word with  ACME CORP PAYROLL
struct ScheduleNames {
    /// A shorter word stands inside too many others, as "car" does in "card".
    private static let shortestPartOfWord = 4

    private let names: [[String]]

    init(of side: Schedule.Side, in schedule: Schedule) {
        let texts = [schedule.payee, schedule.bankText, side.otherAccount?.name ?? ""]
        names = texts.map { PayeeWords($0).words }.filter { !$0.isEmpty }
    }

    /// Whether a text has every word of one of the names, or is the start of one.
    func isNamed(in key: PayeeRows.Key) -> Bool {
        key.texts.contains { text in
            names.contains { name in Self.isName(name, in: text.words) }
        }
    }

    /// The words of the names that stand in a text.
    func wordsShared(with key: PayeeRows.Key) -> [String] {
        names.joined().filter { word in
            key.texts.contains { text in Self.isWord(word, in: text.words) }
        }
    }

    private static func isName(_ name: [String], in words: [String]) -> Bool {
        guard !words.isEmpty else { return false }
        return name.allSatisfy { isWord($0, in: words) }
            || name.starts(with: words)
            || (name.count > 1 && isWord(name.joined(), in: words))
    }

    /// Banks run words together, as in "SPOTIFYUSA".
    private static func isWord(_ word: String, in words: [String]) -> Bool {
        guard word.utf8.count >= shortestPartOfWord else { return words.contains(word) }
        return words.contains { $0.utf8.starts(with: word.utf8) }
    }
}
