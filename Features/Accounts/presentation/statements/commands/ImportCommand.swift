import CoreDomain
import CorePresentation

/// The command that imports statement files. `CommandImporter` does the work.
struct ImportCommand {
    let openStatement: OpenStatementUseCase
    let importer: CommandImporter
    let names: NameFormats

    var command: Command {
        Command(
            "import",
            "Add what is new in a bank's statement, or in several at once.",
            examples: [
                "import march.csv --account Checking --dry-run",
                "import card.csv --account Visa --invert",
                "import odd.csv --account Checking --columns date=1,payee=3,amount=Net",
                "import Downloads/march",
            ],
            Argument(
                each: "FILE",
                "A statement, a folder or ZIP of them, or - for standard input.",
                .path
            ),
            Option(
                "account",
                "NAME",
                "The default is the one that had such files before.",
                names.account
            ),
            Option(
                each: "send",
                "FILE=ACCOUNT",
                "The account of a file and those like it.",
                .text
            ),
            Option(
                each: "answer",
                "FILE:OPTION",
                "An option for only a file and those like it: giro.csv:date-order=dmy.",
                .text
            ),
            Flag("dry-run", "Show what would happen, and change nothing."),
            Option.encoding,
            Option.sheet,
            Option("date-order", "ORDER", "How to read 01/02/2026.", Format<DateOrder>.choice),
            Option("decimal-mark", "MARK", "How to read 1,234.", Format<DecimalMark>.choice),
            Flag("invert", "Reverse every sign, for a card that writes purchases as positive."),
            Flag("no-invert", "Keep the signs as they are written."),
            Option.columns,
            Option.moneyOut,
            Option.words,
            Option.sourceAccount,
            Option.lookalikes,
            Flag("ignore-balance", "Import rows that do not add up to the file's own balances."),
            Flag("skip-unreadable", "Leave out the lines that cannot be read, instead of stopping.")
        ) {
            paths,
            account,
            sends,
            fileAnswers,
            isDryRun,
            encoding,
            sheet,
            dateOrder,
            decimalMark,
            invertsSigns,
            keepsSigns,
            columns,
            moneyOutWord,
            words,
            sourceAccount,
            lookalikes,
            ignoresBalance,
            skipsUnreadable in
            let answers = [
                encoding.map { StatementAnswer.encoding($0.uppercased()) },
                sheet.map(StatementAnswer.sheet),
                dateOrder.map(StatementAnswer.dateOrder),
                decimalMark.map(StatementAnswer.decimalMark),
                combined(columns),
                moneyOutWord.map(StatementAnswer.moneyOut),
                combined(words),
                ignoresBalance ? StatementAnswer.ignoreBalance : nil,
                sourceAccount.map(StatementAnswer.sourceAccount),
                lookalikes.map(StatementAnswer.lookalikes),
                try signsAnswer(inverts: invertsSigns, keeps: keepsSigns),
            ]
            let files = try await openStatement.execute(all: paths).get()
            let options = CommandImporter.Options(
                account: account,
                answers: StatementAnswers(answers.compactMap(\.self)),
                forSingleFiles: try FileOptions(sends: sends, answers: fileAnswers, among: files),
                skipsUnreadable: skipsUnreadable,
                isDryRun: isDryRun
            )
            return try await importer.run(files, options)
        }
    }

    /// A file may raise a second question on one topic, and its answer is added to the first.
    private func combined(_ choices: [ColumnChoice]) -> StatementAnswer? {
        guard let first = choices.first else { return nil }
        return .columns(choices.dropFirst().reduce(first) { all, next in all.changed(by: next) })
    }

    private func combined(_ meanings: [WordMeanings]) -> StatementAnswer? {
        guard let first = meanings.first else { return nil }
        return .words(meanings.dropFirst().reduce(first) { all, next in all.changed(by: next) })
    }

    private func signsAnswer(inverts: Bool, keeps: Bool) throws -> StatementAnswer? {
        guard !(inverts && keeps) else {
            throw UsageError("Give --invert or --no-invert, not both.")
        }
        return inverts || keeps ? .invert(inverts) : nil
    }
}

extension Option<[ColumnChoice]> {
    fileprivate static var columns: Self {
        Option(
            each: "columns",
            "ROLES",
            "Columns by number or heading: date=1,debit=Out.",
            .parsed(by: ColumnChoice.init(typed:))
        )
    }
}

extension Option<[WordMeanings]> {
    fileprivate static var words: Self {
        Option(
            each: "words",
            "MEANINGS",
            "What the bank's words mean (out, in, keep, skip): 'Meno=out;Varaus=skip'.",
            .parsed(by: WordMeanings.init(typed:))
        )
    }
}

extension Option<String?> {
    fileprivate static var encoding: Self {
        Option("encoding", "NAME", "How the text is encoded, as iconv names it: GBK.", .text)
    }

    fileprivate static var sheet: Self {
        Option("sheet", "NAME", "Which sheet to take from a workbook that has several.", .text)
    }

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
            "Rows that look like ones from another format: same, new, or new=ID,ID.",
            Format<Lookalikes>.answer
        )
    }
}

extension Format<Lookalikes> {
    fileprivate static var answer: Self {
        let format = Self.parsed { text in
            guard let answer = Lookalikes(rawValue: text.lowercased()) else {
                throw UsageError("'\(text)' is not a choice. Choose from same, new, new=ID,ID.")
            }
            return answer
        }
        return format.completing { [Lookalikes.same.rawValue, Lookalikes.new.rawValue] }
    }
}
