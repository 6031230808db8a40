@testable import Accounts

/// Keeps remembered answers in memory.
struct FakeRememberedAnswerStore: RememberedAnswerStore {
    /// Each account's answers, by layout.
    typealias Table = [Account.ID: [String: StatementAnswers]]

    let storage: FakeStorage

    func answers(for account: Account, layout: String) -> [StatementAnswer] {
        storage.tables.rememberedAnswers[account.id]?[layout]?.all ?? []
    }

    func remember(_ answer: StatementAnswer, for account: Account, layout: String) {
        var updated = StatementAnswers(answers(for: account, layout: layout))
        guard updated[answer.topic] != answer else { return }

        updated.add(answer)
        storage.tables.rememberedAnswers[account.id, default: [:]][layout] = updated
    }
}
