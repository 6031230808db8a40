/// Decides which files of an import get the answers that were given once for all of them.
///
/// Reversing the signs is right for one card and ruins every other statement. So among files of
/// several kinds, each answer goes only to the first kind that asks for it.
struct AnswerSharer: Sendable {
    /// The files with their own answers, and the answers that no file asked for.
    struct Shares: Sendable {
        var items: [BatchItem]
        var unused: [StatementAnswer] = []
    }

    let importBatch: ImportBatchUseCase

    func share(_ answers: StatementAnswers, among items: [BatchItem]) async throws -> Shares {
        let hasSeveralKinds = items.contains { !$0.isSameKind(as: items[0]) }
        guard hasSeveralKinds else { return Shares(items: items) }

        // Lookalikes are particular rows, so that answer can go to every file.
        var shares = Shares(items: items, unused: answers.all.filter { $0.topic != .lookalikes })
        for index in items.indices {
            shares.items[index].request.answers = StatementAnswers(
                answers.all.filter { $0.topic == .lookalikes }
            )
        }

        while !shares.unused.isEmpty {
            let trial = try await importBatch.execute(shares.items, isDryRun: true).get()
            guard giveNextAnswer(after: trial, &shares) else { break }
        }
        return shares
    }

    /// Returns whether any file asked for one of the unused answers.
    private func giveNextAnswer(after trial: BatchResult, _ shares: inout Shares) -> Bool {
        for (asker, result) in zip(shares.items, trial.files) {
            let topic = result.question?.topic
            guard let place = shares.unused.firstIndex(where: { $0.topic == topic }) else {
                continue
            }

            let answer = shares.unused.remove(at: place)
            for index in shares.items.indices where shares.items[index].isSameKind(as: asker) {
                shares.items[index].request.answers.add(answer)
            }
            return true
        }
        return false
    }
}

extension BatchItem {
    /// Whether an answer about one is an answer about the other, as it would be next month.
    func isSameKind(as other: BatchItem) -> Bool {
        file.layout == other.file.layout && Name.isSame(request.account, other.request.account)
    }
}
