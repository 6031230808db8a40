import CoreDomain
import CorePresentation

extension SyncOutcome {
    var report: Report {
        let outcomes = accounts.map(\.outcome)
        return Report(
            text,
            json: [
                "imported": newRowCount,
                "duplicates": outcomes.map(\.duplicates).reduce(0, +),
                "matched": outcomes.map(\.matched).reduce(0, +),
                "matches": outcomes.flatMap(\.matches),
                "accounts": outcomes,
                "errors": errors,
            ],
            warnings: warnings
        )
    }

    /// One line for each account.
    var lines: [String] {
        accounts.map { synced in
            let counts = "\(synced.outcome.accountName): \(synced.outcome.counts)."
            guard let opening = synced.opening else { return counts }
            return "\(counts) It opens with \(opening), to agree with the bank."
        }
    }

    var warnings: [String] {
        let mergeWarnings = accounts.map(\.outcome).flatMap { outcome in
            outcome.warnings.map { "\(outcome.accountName): \($0.text)" }
        }
        return errors + mergeWarnings
    }

    /// The whole report as one paragraph, for a notice.
    var paragraph: String {
        (lines + warnings).joined(separator: " ")
    }

    private var errors: [String] {
        messages.map(\.text).distinct + gaps.map(\.text)
    }

    private var text: String {
        guard !accounts.isEmpty else {
            return errors.isEmpty ? "The server has no accounts." : "Nothing was synced."
        }
        let hasTransfers = accounts.contains { $0.outcome.likelyTransfers > 0 }
        let advice = hasTransfers ? ["Some rows look like transfers, to be paired."] : []
        let matchLines = accounts.flatMap(\.outcome.matches).map(\.text)
        return (lines + matchLines + advice).joined(separator: "\n")
    }
}
