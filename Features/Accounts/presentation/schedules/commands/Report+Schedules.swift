import CoreDomain
import CorePresentation

extension Report {
    init(schedules statuses: [ScheduleStatus]) {
        let table = TextTable(
            .right("Id"),
            "Next",
            "Payee",
            .right("Amount"),
            "Every",
            "Account",
            "Category",
            "Due"
        )
        let rows = statuses.map { status in
            let row = ScheduleRow(status)
            return [
                String(status.id), row.next, row.payee, row.amount, row.every, row.account,
                row.category, row.due,
            ]
        }
        let empty = "There are no schedules. \(Command.mention("schedule find")) proposes some."
        self.init(table.text(rows, empty: empty), json: statuses.json)
    }

    /// One schedule, with its dates.
    init(schedule status: ScheduleStatus) {
        let table = TextTable("Due", "", "Paid on", "Transaction", .right("Amount"))
        let dates = status.dates.map(DueDateRow.init).map { date in
            [date.due, date.outcome, date.paidOn, date.transaction, date.amount]
        }
        let particulars = status.schedule.particulars.map { label, value in "\(label): \(value)" }
        let lines =
            ["#\(status.id) \(status.schedule.payee)"] + particulars + ["", table.text(dates)]
        self.init(lines.joined(separator: "\n"), json: status.json)
    }

    init(proposals: [ScheduleProposal]) {
        let table = TextTable(
            .right("Id"),
            "Account",
            "Payee",
            .right("Amount"),
            "Every",
            "Next",
            "Category"
        )
        let rows = proposals.map { proposal in
            let row = ProposalRow(proposal)
            return [
                String(proposal.id), row.account, row.payee, row.amount, row.every, row.next,
                row.category,
            ]
        }
        let advice =
            "\n\n\(Command.mention("schedule accept ID…")) schedules some, "
            + "and \(Command.mention("schedule find --accept")) all."
        self.init(
            rows.isEmpty ? "Nothing recurs that has no schedule." : table.text(rows) + advice,
            json: proposals.json
        )
    }

    /// What is expected, and then a line for each account.
    init(forecast: Forecast) {
        self.init(forecast.text, json: forecast.lines.json, warnings: forecast.warnings)
    }
}

extension Forecast {
    fileprivate var text: String {
        let entries = TextTable("Date", "Account", "Payee", .right("Amount"), .right("Balance"), "")
        let entryRows = lines.map { line in
            let row = ForecastRow(line)
            return [row.date, line.entry.accountName, row.payee, row.amount, row.balance, row.note]
        }
        let empty =
            "Nothing is expected through \(lastDay). "
            + "\(Command.mention("schedule find")) proposes schedules."

        let balances = TextTable(
            "Account",
            .right("Today"),
            .right("Lowest"),
            .right(lastDay.description),
            ""
        )
        let balanceRows = outlooks.map { outlook in
            [
                outlook.account.name,
                outlook.balanceToday.grouped,
                outlook.lowest?.balance.grouped ?? "",
                outlook.closingBalance.grouped,
                outlook.account.currency.code,
            ]
        }
        let parts = [entries.text(entryRows, empty: empty), balances.text(balanceRows)]
        return parts.filter { !$0.isEmpty }.joined(separator: "\n\n")
    }
}
