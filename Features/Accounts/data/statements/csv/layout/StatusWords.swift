/// How to read a column that says whether each row has moved money.
struct StatusWords {
    /// What the user has said about the bank's own words.
    var meanings = WordMeanings()
    /// The cells that are shown to be those of ordinary rows.
    var ordinary: Set<String> = []
    /// Whether any other word needs explaining. A column "State" that holds places does not.
    var questionsOtherWords = false

    func doubt(about cell: String) -> WrittenStatement.Doubt? {
        guard !cell.isEmpty, !ordinary.contains(cell), meanings[cell] != .kept else { return nil }

        if Vocabulary.notPosted.match(cell) {
            return .notPosted(cell)
        }
        let isUnknown = questionsOtherWords && !Vocabulary.posted.match(cell)
        return isUnknown ? .unknownStatus(cell) : nil
    }
}
