import CoreDomain
import CorePresentation

struct StatementCommands {
    let open: OpenStatementUseCase
    let importStatement: ImportStatementUseCase
    let findTransfers: FindTransfersUseCase
    let pairTransfers: PairTransfersUseCase

    var all: [Command] { [importCommand, pairCommand] }

    private var importCommand: Command {
        Command(
            "import",
            "Add what is new in a bank's CSV, OFX or QIF statement.",
            examples: [
                "import march.csv --account Checking --dry-run",
                "import card.csv --account Visa --invert",
                "import odd.csv --account Checking --columns date=1,payee=3,amount=Net",
            ],
            Argument("FILE", "The statement, or - for standard input.", .path),
            Option(required: "account", "NAME", "The account that it is a statement of.", .text),
            Flag("dry-run", "Show what would happen, and change nothing."),
            Option("date-order", "ORDER", "How to read 01/02/2026.", Format<DateOrder>.choice),
            Option(
                "decimal-mark",
                "MARK",
                "How to read 1,234.",
                Format<StatementAnswer.DecimalMark>.choice
            ),
            Flag("invert", "Reverse every sign, for a card that writes purchases as positive."),
            Flag("no-invert", "Keep the signs as they are written."),
            Option(
                "columns",
                "ROLES",
                "Columns by number or heading: date=1,debit=Out.",
                .parsed(by: ColumnChoice.init(typed:))
            ),
            Option(
                "money-out",
                "WORD",
                "The word that marks money out, where amounts have no signs.",
                .text
            ),
            Option(
                "source-account",
                "ID",
                "Which account to take from a file that has several.",
                .text
            ),
            Option.lookalikes,
            Flag("skip-unreadable", "Leave out the lines that cannot be read, instead of stopping.")
        ) {
            path,
            account,
            isDryRun,
            order,
            mark,
            inverts,
            keepsSigns,
            columns,
            word,
            source,
            lookalikes,
            skips in
            guard !(inverts && keepsSigns) else {
                throw UsageError("Give --invert or --no-invert, not both.")
            }
            let answers: [StatementAnswer?] = [
                order.map { .dateOrder($0) }, mark.map { .decimalMark($0) },
                columns.map { .columns($0) },
                word.map { .moneyOut($0) }, source.map { .sourceAccount($0) },
                lookalikes.map { .lookalikes($0) },
                inverts || keepsSigns ? .invert(inverts) : nil,
            ]
            let request = ImportRequest(
                account: account,
                answers: StatementAnswers(answers.compactMap(\.self)),
                skipsUnreadable: skips,
                isDryRun: isDryRun
            )
            return try await importStatement.execute(open.execute(path).get(), request).get()
                .report(isDryRun: isDryRun)
        }
    }

    private var pairCommand: Command {
        Command(
            "pair",
            "List the likely transfers between statements, or join two transactions as one.",
            examples: ["pair", "pair 12 31", "pair --all"],
            Argument(each: "ID", "The two sides of a transfer.", .number(), isRequired: false),
            Flag("all", "Join every likely transfer."),
            Flag.yes
        ) { ids, all, yes in
            guard ids.isEmpty || ids.count == 2 && !all else {
                throw UsageError("Give two ids, or --all, or nothing.")
            }
            let likely = ids.isEmpty ? try await findTransfers.execute().get() : []
            guard all || !ids.isEmpty else { return Report(likely) }
            let pairs = all ? likely.map(\.ids) : [(ids[0], ids[1])]
            return try await .change(yes: yes) { consent in
                await pairTransfers.execute(pairs, consent: consent).map { outcome in
                    outcome.map { ["paired": $0] as JSON }
                }
            }
        }
    }
}

extension Report {
    fileprivate init(_ transfers: [LikelyTransfer]) {
        let rows = transfers.map { transfer in
            let row = TransferRow(transfer)
            return [
                "\(transfer.sent.id) \(transfer.received.id)", row.date, row.amount, row.from,
                row.to,
            ]
        }
        let table = TextTable("IDs", "Date", .right("Amount"), "From", "To")
        self.init(
            table.text(rows, empty: "There are no likely transfers."),
            json: JSON(transfers.map { ["sent": $0.sent, "received": $0.received] as JSON })
        )
    }
}
