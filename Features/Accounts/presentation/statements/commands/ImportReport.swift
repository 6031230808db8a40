import CoreDomain
import CorePresentation

/// What the import command prints. A long list is cut short with a count of the rest.
struct ImportReport {
    private static let mostPreviewedRows = 20
    private static let mostSkippedLines = 10
    private static let mostNotes = 20

    let outcome: ImportOutcome
    let isDryRun: Bool
    /// Whether a dry run lists the first of its rows.
    var showsRows = true

    var report: Report {
        Report(text, json: outcome.json, warnings: warnings)
    }

    var text: String {
        let verb = isDryRun ? "Would import" : "Imported"
        var lines = previewLines
        if isDryRun, !outcome.columns.summary.isEmpty {
            lines.append("Columns are read as \(outcome.columns.summary).")
        }
        lines.append("\(verb) into \(outcome.accountName): \(outcome.counts).")
        lines += first(of: outcome.correctionTexts, each: "correction")
        lines += matchLines
        lines += skippedLines
        if outcome.likelyTransfers > 0 {
            let command = "\(AppName.command) accounts pair"
            lines.append("\(outcome.transfersText) `\(command)` lists them.")
        }
        return lines.joined(separator: "\n")
    }

    /// A dry run shows its rows, since they are not in the books to be looked at.
    private var previewLines: [String] {
        guard isDryRun, showsRows, !outcome.preview.isEmpty else { return [] }

        let rows = outcome.preview.prefix(Self.mostPreviewedRows).map { row in
            ["\(row.date)", row.payee, row.category ?? "", row.amount.grouped]
        }
        let table = TextTable("Date", "Payee", "Category", .right("Amount")).text(rows)
        let hiddenCount = outcome.imported - rows.count
        return hiddenCount > 0 ? [table, "and \(hiddenCount.grouped) more"] : [table]
    }

    private var matchLines: [String] {
        guard !outcome.matches.isEmpty else { return [] }
        let advice = "If a match is wrong, \(Command.mention("unmatch ID")) parts it."
        return first(of: outcome.matches.map(\.text), each: "matched row") + [advice]
    }

    private var skippedLines: [String] {
        let notable = outcome.skipped.filter { $0.reason != .header }
        var lines = notable.prefix(Self.mostSkippedLines).map { skipped in
            "Skipped line \(skipped.line): \(skipped.reason.text)."
        }
        let hiddenCount = notable.count - lines.count
        if hiddenCount > 0 {
            lines.append("Skipped \(hiddenCount.grouped) more, which --json lists.")
        }
        return lines
    }

    var warnings: [String] {
        var warnings = first(of: outcome.warningTexts, each: "warning")
        let unreadableCount = outcome.skipped.count(where: \.isUnreadable)
        if unreadableCount > 0 {
            warnings.append("Left out \(unreadableCount.counting("unreadable line")).")
        }
        return warnings
    }

    private func first(of notes: [String], each noun: String) -> [String] {
        let hiddenCount = notes.count - Self.mostNotes
        guard hiddenCount > 0 else { return notes }

        let rest = "And \(hiddenCount.counting("more \(noun)")), which --json lists."
        return notes.prefix(Self.mostNotes) + [rest]
    }
}

extension ImportOutcome: JSONConvertible {
    var json: JSON {
        [
            "account": accountName,
            "imported": imported,
            "duplicates": duplicates,
            "matched": matched,
            "skipped": skipped,
            "warnings": warningTexts,
            "likely_transfers": likelyTransfers,
            "corrected": corrected,
            "corrections": corrections,
            "columns": columns.columns,
            "matches": matches,
        ]
    }
}
