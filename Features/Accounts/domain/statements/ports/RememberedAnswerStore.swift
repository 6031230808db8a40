/// Keeps what the user has answered about each account's statement files.
protocol RememberedAnswerStore {
    func answers(for account: Account, layout: String) throws -> [StatementAnswer]

    /// Replaces any earlier answer on the same topic.
    func remember(_ answer: StatementAnswer, for account: Account, layout: String) throws
}
