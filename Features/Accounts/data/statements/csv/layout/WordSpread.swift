/// How the words of a column fall among the rows, which tells statuses from kinds of transaction.
///
/// A kind goes one way, and comes at any time. The status of posted rows goes both ways, and the
/// pending rows are the newest.
///
///     Teostatud     -4,20
///     Teostatud   1500,00
///     Ootel         -6,00
///     Ootel         -7,00
///     Ootel        -17,00
struct WordSpread {
    /// One transaction, and its cell in the column.
    struct Row {
        let word: String
        let isMoneyIn: Bool
    }

    /// Posted, pending and declined. More words than these are more often kinds.
    private static let usualStatusCount = 3

    let oldestFirst: [Row]

    var isThatOfStatuses: Bool {
        let words = oldestFirst.map(\.word).distinct
        guard words.count > 1 else { return false }

        let hasFewWords = words.count { !$0.isEmpty } <= Self.usualStatusCount
        return words.contains { word in
            if word.isEmpty {
                return words.count == 2 && marksOnlyNewestRows
            }
            return leadsBothWays(word) || (hasFewWords && isUsualAmongFew(word))
        }
    }

    /// Whether the word is shown to be that of posted rows. Most rows may be pending, but those
    /// are then the newest.
    func isOrdinary(_ word: String) -> Bool {
        let isOnlyOnNewest = oldestFirst.drop { $0.word != word }.allSatisfy { $0.word == word }
        return (isOnMostRows(word) || leadsBothWays(word)) && !isOnlyOnNewest
    }

    /// Whether it is the commonest word both of money in and of money out, if the rows after its
    /// last are left aside.
    private func leadsBothWays(_ word: String) -> Bool {
        guard let last = oldestFirst.lastIndex(where: { $0.word == word }) else { return false }

        let sides = Dictionary(grouping: oldestFirst[...last], by: \.isMoneyIn).values
        return sides.count == 2 && sides.allSatisfy { side in Self.isCommonest(word, in: side) }
    }

    private func isUsualAmongFew(_ word: String) -> Bool {
        let rows = oldestFirst.filter { $0.word == word }
        if Self.goBothWays(rows) {
            return isOnMostRows(word)
        }
        // On a card all rows go one way, and the pending ones stand together at one end.
        let oldestCount = oldestFirst.prefix { $0.word == word }.count
        let newestCount = oldestFirst.reversed().prefix { $0.word == word }.count
        let standTogether = rows.count == max(oldestCount, newestCount)
        return standTogether && isOnMostRows(word) && !Self.goBothWays(oldestFirst)
    }

    /// Some banks leave the status of posted rows empty. A single text may be a note.
    private var marksOnlyNewestRows: Bool {
        let marked = oldestFirst.drop(while: \.word.isEmpty)
        return marked.count > 1 && !marked.contains(where: \.word.isEmpty)
    }

    private func isOnMostRows(_ word: String) -> Bool {
        oldestFirst.count { $0.word == word } * 2 > oldestFirst.count
    }

    private static func isCommonest(_ word: String, in rows: [Row]) -> Bool {
        var counts = Dictionary(grouping: rows, by: \.word).mapValues(\.count)
        let ownCount = counts.removeValue(forKey: word) ?? 0
        return counts.values.allSatisfy { $0 < ownCount }
    }

    private static func goBothWays(_ rows: [Row]) -> Bool {
        Set(rows.map(\.isMoneyIn)).count == 2
    }
}
