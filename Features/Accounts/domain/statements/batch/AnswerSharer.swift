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

    /// An answer that a file has already stays.
    func share(_ answers: StatementAnswers, among items: [BatchItem]) async throws -> Shares {
        let isOneKind = items.allSatisfy { $0.isSameKind(as: items[0]) }

        var shares = Shares(items: items)
        for answer in answers.all {
            // Lookalikes are particular rows, so that answer can go to every file.
            guard isOneKind || answer.topic == .lookalikes else {
                shares.unused.append(answer)
                continue
            }
            for index in items.indices where items[index].request.answers[answer.topic] == nil {
                shares.items[index].request.answers.add(answer)
            }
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
            let topics = result.question?.choices.map(\.answer.topic) ?? []
            if let place = shares.unused.firstIndex(where: { topics.contains($0.topic) }) {
                shares.items.give(shares.unused.remove(at: place), toKindOf: asker.file)
                return true
            }
        }
        return false
    }
}

extension [BatchItem] {
    /// Gives an answer to a file, and to the other files of its account and layout.
    mutating func give(_ answer: StatementAnswer, toKindOf file: StatementFile) {
        guard let asker = first(where: { $0.file.name == file.name }) else { return }

        for index in indices where self[index].isSameKind(as: asker) {
            self[index].request.answers.add(answer)
        }
    }
}

extension BatchItem {
    /// Whether an answer about one is an answer about the other, as it would be next month.
    fileprivate func isSameKind(as other: BatchItem) -> Bool {
        file.layout == other.file.layout && Name.isSame(request.account, other.request.account)
    }
}
