/// How to read a column that says whether each amount is money in or money out.
struct DirectionWords {
    /// The word for money out, where the user or the balance had to say which it is.
    var moneyOutWord: String?
    /// Whether the column has only one other word, which is then money in.
    var otherWordIsMoneyIn = false
    /// What an empty cell means, where only credits or only debits are marked.
    var directionOfEmptyCell: Direction?

    /// `nil` for a word that is not known, which is never guessed at.
    func direction(of cell: String) -> Direction? {
        if let moneyOutWord, cell.lowercased() == moneyOutWord.lowercased() {
            return .moneyOut
        }
        if cell.isEmpty, let directionOfEmptyCell {
            return directionOfEmptyCell
        }
        if let known = Direction(cell) {
            return known
        }
        return otherWordIsMoneyIn ? .moneyIn : nil
    }
}
