import CorePresentation

/// The report of the `report` command.
extension Report {
    init(_ outcome: ReportOutcome, for range: ReportRange) {
        self.init(
            Self.text(of: outcome.reports, for: range),
            json: outcome.reports.json,
            warnings: outcome.notes.lines
        )
    }

    private static func text(of reports: [CategoryReport], for range: ReportRange) -> String {
        guard !reports.isEmpty else { return range.emptyMessage }

        let sections = reports.flatMap { report in
            [
                "\(range.title)   \(report.headline)",
                table("Spending", of: report.spent),
                table("Income", of: report.earned),
            ]
        }
        return sections.filter { !$0.isEmpty }.joined(separator: "\n\n")
    }

    private static func table(_ title: TextTable.Heading, of totals: [CategoryTotal]) -> String {
        let rows = totals.map { total in
            [total.name, total.amount.grouped]
        }
        return TextTable(title, .right("")).text(rows)
    }
}
