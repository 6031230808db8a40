import CorePresentation

extension Report {
    init(_ accounts: [Account]) {
        let rows = accounts.map(AccountRow.init).map {
            [$0.name, $0.kind, $0.balance, $0.currency]
        }
        let table = TextTable("Account", "Type", .right("Balance"), "")
            .text(rows, empty: "There are no accounts yet. `satchel accounts open NAME` opens one.")
        self.init(
            accounts.count > 1 ? "\(table)\n\nTotal  \(accounts.totalText)" : table,
            json: accounts.json
        )
    }

    init(_ lines: [RegisterLine]) {
        let hasBalance = lines.first?.balance != nil
        let table = TextTable(
            .right("ID"),
            "Date",
            "Payee",
            "Category",
            .right("Amount"),
            "",
            hasBalance ? .right("Balance") : "Account"
        )
        self.init(
            table.text(
                lines.map(TransactionRow.init).map {
                    [
                        $0.id, $0.date, $0.payee, $0.category, "\($0.amount) \($0.currency)",
                        $0.mark,
                        hasBalance ? $0.balance : $0.account,
                    ]
                },
                empty: "There are no such transactions."
            ),
            json: lines.json
        )
    }

    init(_ reports: [MonthReport], for month: Month) {
        func table(_ title: TextTable.Heading, _ totals: [CategoryTotal]) -> String {
            TextTable(title, .right("")).text(totals.map { [$0.name, $0.amount.grouped] })
        }
        let parts = reports.flatMap {
            [
                "\(month.title)   \($0.headline)", table("Spending", $0.spent),
                table("Income", $0.earned),
            ]
        }
        let text = parts.filter { !$0.isEmpty }.joined(separator: "\n\n")
        self.init(
            reports.isEmpty ? "There is no income or spending in \(month.title)." : text,
            json: reports.json
        )
    }

    init(_ budgets: [BudgetProgress]) {
        self.init(
            TextTable("Category", .right("Spent"), .right("Budget"), .right("Left")).text(
                budgets.map(BudgetRow.init).map { [$0.category, $0.spent, $0.limit, $0.left] },
                empty:
                    "There are no budgets yet. `satchel accounts budget set CATEGORY AMOUNT` sets one."
            ),
            json: budgets.json
        )
    }

    init(_ rules: [Rule]) {
        self.init(
            TextTable(.right("ID"), "Payee contains", "Category").text(
                rules.map { [String($0.id), $0.text, $0.category] },
                empty: "There are no rules yet. `satchel accounts rule add TEXT CATEGORY` adds one."
            ),
            json: rules.json
        )
    }

    init(_ histories: [NetWorth], months: Int) {
        let tables = histories.map { history in
            let points = history.points.suffix(months)
            let peak = history.peak
            let rows = points.map { point in
                let length =
                    peak.minorUnits == 0 ? 0 : Int(point.amount.magnitude.fraction(of: peak) * 40)
                let bar = String(repeating: point.amount.minorUnits < 0 ? "□" : "■", count: length)
                return [point.month.description, point.amount.grouped, bar]
            }
            return TextTable("Month", .right(history.currency.code), "").text(rows)
        }
        let json = histories.map { history -> JSON in
            let months = history.points.suffix(months).map {
                ["month": $0.month.description, "amount": $0.amount] as JSON
            }
            return ["currency": history.currency.code, "months": months]
        }
        self.init(
            tables.isEmpty ? "There are no accounts yet." : tables.joined(separator: "\n\n"),
            json: json.json
        )
    }
}
