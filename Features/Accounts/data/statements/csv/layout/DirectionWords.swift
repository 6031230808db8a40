/// How to read a column that says whether each amount is money in or money out.
struct DirectionWords {
    /// What an empty cell means, where only credits or only debits are marked.
    var directionOfEmptyCell: Direction?
    /// The bank's own words, as the user or the balance has explained them.
    var meanings = WordMeanings()

    /// `nil` for a word that is not known, which is never guessed at.
    func direction(of cell: String) -> Direction? {
        if let direction = meanings[cell].flatMap(Direction.init(meaning:)) {
            return direction
        }
        if cell.isEmpty, let directionOfEmptyCell {
            return directionOfEmptyCell
        }
        return Direction(cell)
    }

    /// Notes what a word means, unless the user has said so.
    mutating func learn(_ word: String, as direction: Direction) {
        if meanings[word] == nil {
            meanings[word] = direction == .moneyOut ? .moneyOut : .moneyIn
        }
    }

    /// Where a column has two words and one of them is explained, the other is its opposite.
    mutating func completePair(_ words: [String]) {
        let unknown = words.filter { direction(of: $0) == nil }
        guard words.count == 2, unknown.count == 1,
            let known = words.compactMap(direction(of:)).first
        else { return }

        learn(unknown[0], as: known.opposite)
    }
}
