import CoreDomain
import CorePresentation

/// The commands that look back on income and spending.
struct ReportCommands {
    let getReport: GetReportUseCase
    let getTrend: GetTrendUseCase
    let names: NameFormats
    let time: any TimeSource

    var all: [Command] { [report, trend] }

    private var report: Command {
        Command(
            "report",
            "Show the income and spending of a month, a year or any days, by category.",
            examples: [
                "report",
                "report --month 2026-02",
                "report --year 2026",
                "report --from 2026-01-10 --to 2026-02-09",
            ],
            Option.month,
            Option("year", "YYYY", "A whole year.", .parsed { try ReportRange(year: $0) }),
            Option("from", "DATE", "The first day.", .day(time)),
            Option("to", "DATE", "The last day.", .day(time)),
            Option.conversion
        ) { month, year, firstDay, lastDay, currency in
            var ranges = [month.map(ReportRange.init), year].compactMap(\.self)
            if firstDay != nil || lastDay != nil {
                ranges.append(try Self.asUsage { try ReportRange(from: firstDay, to: lastDay) })
            }
            guard ranges.count <= 1 else {
                throw UsageError("Give one range: --month, or --year, or --from and --to.")
            }

            let range = ranges.first ?? ReportRange(Month(of: time.today))
            return Report(try await getReport.execute(range, in: currency).get(), for: range)
        }
    }

    private var trend: Command {
        let fromHelp = "The first month. The default goes back 12 months, 8 quarters or 5 years."
        let stepHelp = "month, quarter or year. The default is month."
        let groupHelp = "category, payee, tag or account. The default is category."
        let categoryHelp = "Only this category, and those inside it."
        return Command(
            "trend",
            "Show income and spending over months, quarters or years.",
            examples: [
                "trend",
                "trend --from 2026-01 --to 2026-12 --by quarter",
                "trend --group payee --category Groceries",
            ],
            Option("from", "YYYY-MM", fromHelp, .month),
            Option("to", "YYYY-MM", "The last month. The default is this one.", .month),
            Option("by", "PERIOD", stepHelp, .choice, default: TrendRequest.Step.month),
            Option("group", "ROWS", groupHelp, .choice, default: TrendRequest.Grouping.category),
            Option("category", "NAME", categoryHelp, names.category, default: ""),
            Option.conversion
        ) { firstMonth, lastMonth, step, grouping, category, currency in
            let request = TrendRequest(
                from: firstMonth,
                to: lastMonth,
                step: step,
                grouping: grouping,
                category: category,
                currency: currency
            )
            _ = try Self.asUsage { try request.periods(today: time.today) }
            return Report(try await getTrend.execute(request).get())
        }
    }

    /// A range that cannot be is wrong usage, as a date that cannot be is.
    private static func asUsage<Value>(_ check: () throws -> Value) throws -> Value {
        do {
            return try check()
        } catch {
            throw UsageError(AccountsError(error).message)
        }
    }
}
