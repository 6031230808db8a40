extension StatementMerger {
    /// Merges, and throws the question if there is one.
    func merge(
        _ statement: BankStatement,
        into account: Account,
        lookalikes: Lookalikes?
    ) throws -> ImportOutcome {
        switch try merge(statement, into: account, treatingLookalikesAs: lookalikes) {
        case .merged(let outcome):
            return outcome
        case .needsAnswer(let lookalikes):
            throw AccountsError.statement(.question(StatementQuestion(lookalikes)))
        }
    }
}
