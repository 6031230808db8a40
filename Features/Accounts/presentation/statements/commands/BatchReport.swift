import CorePresentation

/// What the import command prints for several files: each file's report, and then the totals.
struct BatchReport {
    /// One file with what it did.
    struct File: JSONConvertible {
        let name: String
        let outcome: ImportOutcome

        var json: JSON { ["file": name, "result": outcome] }
    }

    let files: [File]
    let batch: BatchResult
    let unusedAnswers: [StatementAnswer]

    var report: Report {
        Report(text, json: json, warnings: warnings)
    }

    private var outcomes: [ImportOutcome] { files.map(\.outcome) }

    private var text: String {
        var lines = files.map { file in "\(file.name): \(report(of: file).text)" }
        let verb = batch.isDryRun ? "Would import" : "Imported"
        lines.append("\(verb) \(outcomes.totalsText).")
        if batch.likelyTransfers > 0, !batch.isDryRun {
            let count = batch.likelyTransfers.counting("likely transfer")
            lines.append(
                "Found \(count) between your accounts. \(Command.mention("pair")) lists them."
            )
        }
        return lines.joined(separator: "\n")
    }

    private var warnings: [String] {
        let fileWarnings = files.flatMap { file in
            report(of: file).warnings.map { "\(file.name): \($0)" }
        }
        return fileWarnings + unusedAnswers.map { "No file needed the answer '\($0.label)'." }
    }

    /// The keys of a single import hold the totals, and `files` has each file's own.
    private var json: JSON {
        let accounts = outcomes.map(\.accountName).distinct
        return [
            "account": accounts.count == 1 ? accounts.first : nil,
            "imported": outcomes.sum(of: \.imported),
            "duplicates": outcomes.sum(of: \.duplicates),
            "matched": outcomes.sum(of: \.matched),
            "matches": outcomes.flatMap(\.matches),
            "skipped": outcomes.flatMap(\.skipped),
            "warnings": outcomes.flatMap(\.warningTexts),
            "likely_transfers": batch.likelyTransfers,
            "corrected": outcomes.sum(of: \.corrected),
            "corrections": outcomes.flatMap(\.corrections),
            "files": files,
        ]
    }

    /// The transfers are counted once for all the files.
    private func report(of file: File) -> ImportReport {
        var outcome = file.outcome
        outcome.likelyTransfers = 0
        return ImportReport(outcome: outcome, isDryRun: batch.isDryRun, showsRows: false)
    }
}

extension [ImportOutcome] {
    /// Such as "6 statements: 84 new, 2 already there".
    var totalsText: String {
        var parts = ["\(sum(of: \.imported).grouped) new"]
        if sum(of: \.duplicates) > 0 {
            parts.append("\(sum(of: \.duplicates).grouped) already there")
        }
        if sum(of: \.matched) > 0 {
            parts.append("\(sum(of: \.matched).grouped) matched with your entries")
        }
        return "\(count.counting("statement")): \(parts.joined(separator: ", "))"
    }

    fileprivate func sum(of count: (ImportOutcome) -> Int) -> Int {
        map(count).reduce(0, +)
    }
}
