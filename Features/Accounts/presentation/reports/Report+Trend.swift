import CorePresentation

/// The report of the `trend` command.
extension Report {
    init(_ outcome: TrendOutcome) {
        self.init(
            Self.text(of: outcome),
            json: outcome.trends.map { Self.json(of: $0, over: outcome.periods) }.json,
            warnings: outcome.notes.lines
        )
    }

    private static func text(of outcome: TrendOutcome) -> String {
        guard !outcome.trends.isEmpty else { return outcome.emptyMessage }

        let sections = outcome.trends.flatMap { trend in
            [
                "\(outcome.headline), in \(trend.currency.code)",
                table(of: trend, in: outcome),
                trend.hasOverlap ? Trend.overlapNote : "",
            ]
        }
        return sections.filter { !$0.isEmpty }.joined(separator: "\n\n")
    }

    private static func table(of trend: Trend, in outcome: TrendOutcome) -> String {
        let figureTitles = outcome.periods.map(\.label) + ["Total", "Average"]
        let nameHeading = TextTable.Heading(stringLiteral: outcome.request.grouping.title)
        let headings = [nameHeading] + figureTitles.map(TextTable.Heading.right) + [""]

        let rows = (trend.rows + [trend.total]).map { row in
            let figures = (row.amounts + [row.total, row.average]).map(\.grouped)
            return [outcome.indentedTitle(of: row)] + figures + [Sparkline(row).text]
        }
        return TextTable(headings: headings).text(rows)
    }

    /// Subtotals stand apart from `rows`, so that a script that adds those up counts no category
    /// twice.
    private static func json(of trend: Trend, over periods: [TrendPeriod]) -> JSON {
        [
            "currency": trend.currency.code,
            "periods": periods.map(\.label),
            "rows": trend.rows.filter { !$0.isSubtotal },
            "subtotals": trend.rows.filter(\.isSubtotal),
            "amounts": trend.total.amounts,
            "total": trend.total.total,
            "average": trend.total.average,
            "rows_overlap": trend.hasOverlap,
        ]
    }
}

extension Trend.Row: JSONConvertible {
    var json: JSON { ["name": name, "amounts": amounts, "total": total, "average": average] }
}
