/// One category's income or spending, as a line that can be selected in a report.
struct ReportLine: Equatable, Identifiable, Sendable {
    struct ID: Hashable {
        let category: String?
        let currency: Currency
        let isIncome: Bool
    }

    let total: CategoryTotal
    let isIncome: Bool
    /// All the income, or all the spending, in that currency.
    let whole: Money

    var id: ID { ID(category: total.category, currency: whole.currency, isIncome: isIncome) }

    /// A report's income, and then its spending.
    static func lines(of report: CategoryReport) -> [ReportLine] {
        let income = report.earned.map { total in
            ReportLine(total: total, isIncome: true, whole: report.income)
        }
        let spending = report.spent.map { total in
            ReportLine(total: total, isIncome: false, whole: report.spending)
        }
        return income + spending
    }
}
