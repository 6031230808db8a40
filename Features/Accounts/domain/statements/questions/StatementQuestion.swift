/// A point on which a file allows several readings, such as the order of `01/03/2026`.
struct Ambiguity: Equatable, Sendable {
    /// The answer that picks each reading, the likeliest first.
    let answers: [StatementAnswer]
}

/// Something that only the user can settle, with the first rows as each answer would read them.
struct StatementQuestion: Equatable, Sendable {
    /// One answer that is offered.
    struct Choice: Equatable, Sendable {
        let answer: StatementAnswer
        let preview: [Transaction]
        /// It is `false` where the file is too long to be read once for each of many answers.
        var isPreviewed = true
        /// What the whole file comes to, where the answers differ only in some of its rows.
        var tally: Tally?
    }

    /// How many rows a reading has, and their sum.
    struct Tally: Equatable, Sendable {
        let rowCount: Int
        let total: Money
    }

    /// Enough rows to see the difference between two answers.
    static let previewedRows = 3

    let choices: [Choice]
    /// The rows in question, if it is about lookalikes.
    var lookalikes: [Lookalike] = []

    /// How the rows differ from the file's balances, if it is about that.
    var mismatches: [ImportWarning] = []
    /// Whether the file is a table, whose columns the user can name.
    var hasColumns = false

    /// A question about the balances may also offer answers on columns or words.
    var topic: StatementAnswer.Topic? {
        mismatches.isEmpty ? choices.first?.answer.topic : .balance
    }
}
