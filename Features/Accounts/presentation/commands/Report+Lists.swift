import CorePresentation

/// The reports of the commands that list things. Each builds its text only if that is asked for.
extension Report {
    init(_ accounts: [Account]) {
        self.init(Self.table(of: accounts), json: accounts.json)
    }

    init(_ lines: [RegisterLine]) {
        self.init(Self.table(of: lines), json: lines.json)
    }

    init(_ rules: [Rule]) {
        self.init(Self.table(of: rules), json: rules.json)
    }

    private static func table(of accounts: [Account]) -> String {
        let rows = accounts.map(AccountRow.init).map { row in
            [row.name, row.kind, row.balance, row.currency]
        }
        let empty = "There are no accounts yet. \(Command.mention("open NAME")) opens one."
        let text = TextTable("Account", "Type", .right("Balance"), "").text(rows, empty: empty)

        guard accounts.count > 1 else { return text }
        return "\(text)\n\nTotal  \(accounts.totalText)"
    }

    /// Each line has the running balance if there is one, and otherwise its account. Tags get a
    /// column only where there are any.
    private static func table(of lines: [RegisterLine]) -> String {
        let hasBalance = lines.first?.balance != nil
        let hasTags = lines.contains { !$0.transaction.tags.isEmpty }
        let table = TextTable(
            .right("ID"),
            "Date",
            "Payee",
            "Category",
            .right("Amount"),
            "",
            hasBalance ? .right("Balance") : "Account",
            hasTags ? "Tags" : ""
        )
        let rows = lines.map(TransactionRow.init).map { row in
            let amount = "\(row.amount) \(row.currency)"
            let ending = hasBalance ? row.balance : row.account
            return [row.id, row.date, row.payee, row.category, amount, row.mark, ending, row.tags]
        }
        return table.text(rows, empty: "There are no such transactions.")
    }

    private static func table(of rules: [Rule]) -> String {
        let renames = rules.contains { $0.payee != nil }
        let table = TextTable(
            .right("ID"),
            "Payee contains",
            "Category",
            renames ? "Rename to" : ""
        )
        let rows = rules.map { rule in
            [String(rule.id), rule.text, rule.category ?? "", rule.payee ?? ""]
        }
        let command = Command.mention("rule add TEXT CATEGORY")
        return table.text(rows, empty: "There are no rules yet. \(command) adds one.")
    }
}
