import CoreDomain
import CorePresentation

/// The command that imports a statement file.
struct ImportCommand {
    let openStatement: OpenStatementUseCase
    let importStatement: ImportStatementUseCase
    let names: NameFormats

    var command: Command {
        Command(
            "import",
            "Add what is new in a bank's CSV, OFX or QIF statement.",
            examples: [
                "import march.csv --account Checking --dry-run",
                "import card.csv --account Visa --invert",
                "import odd.csv --account Checking --columns date=1,payee=3,amount=Net",
            ],
            Argument("FILE", "The statement, or - for standard input.", .path),
            Option(
                required: "account",
                "NAME",
                "The account that it is a statement of.",
                names.account
            ),
            Flag("dry-run", "Show what would happen, and change nothing."),
            Option("date-order", "ORDER", "How to read 01/02/2026.", Format<DateOrder>.choice),
            Option("decimal-mark", "MARK", "How to read 1,234.", Format<DecimalMark>.choice),
            Flag("invert", "Reverse every sign, for a card that writes purchases as positive."),
            Flag("no-invert", "Keep the signs as they are written."),
            Option.columns,
            Option.moneyOut,
            Option.sourceAccount,
            Option.lookalikes,
            Flag("skip-unreadable", "Leave out the lines that cannot be read, instead of stopping.")
        ) {
            path,
            account,
            isDryRun,
            dateOrder,
            decimalMark,
            invertsSigns,
            keepsSigns,
            columns,
            moneyOutWord,
            sourceAccount,
            lookalikes,
            skipsUnreadable in
            let answers = [
                dateOrder.map(StatementAnswer.dateOrder),
                decimalMark.map(StatementAnswer.decimalMark),
                columns.map(StatementAnswer.columns),
                moneyOutWord.map(StatementAnswer.moneyOut),
                sourceAccount.map(StatementAnswer.sourceAccount),
                lookalikes.map(StatementAnswer.lookalikes),
                try signsAnswer(inverts: invertsSigns, keeps: keepsSigns),
            ]
            let request = ImportRequest(
                account: account,
                answers: StatementAnswers(answers.compactMap(\.self)),
                skipsUnreadable: skipsUnreadable,
                isDryRun: isDryRun
            )
            return try await importFile(at: path, request)
        }
    }

    private func signsAnswer(inverts: Bool, keeps: Bool) throws -> StatementAnswer? {
        guard !(inverts && keeps) else {
            throw UsageError("Give --invert or --no-invert, not both.")
        }
        return inverts || keeps ? .invert(inverts) : nil
    }

    private func importFile(at path: String, _ request: ImportRequest) async throws -> Report {
        let file = try await openStatement.execute(path).get()

        switch try await importStatement.execute(file, request).get() {
        case .finished(let outcome):
            return ImportReport(outcome: outcome, isDryRun: request.isDryRun).report
        case .needsAnswer(let question):
            throw UnansweredQuestion(question)
        case .hasUnreadableLines(let lines):
            throw UnreadableLines(lines: lines)
        }
    }
}

extension Option<ColumnChoice?> {
    fileprivate static var columns: Self {
        Option(
            "columns",
            "ROLES",
            "Columns by number or heading: date=1,debit=Out.",
            .parsed(by: ColumnChoice.init(typed:))
        )
    }
}

extension Option<String?> {
    fileprivate static var moneyOut: Self {
        Option(
            "money-out",
            "WORD",
            "The word that marks money out, where amounts have no signs.",
            .text
        )
    }

    fileprivate static var sourceAccount: Self {
        Option("source-account", "ID", "Which account to take from a file that has several.", .text)
    }
}

extension Option<Lookalikes?> {
    /// The sync command has this option too.
    static var lookalikes: Self {
        Option(
            "lookalikes",
            "ANSWER",
            "What rows are that look like ones from another format.",
            Format<Lookalikes>.choice
        )
    }
}
