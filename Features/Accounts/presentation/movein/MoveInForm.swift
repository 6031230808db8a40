import CoreDomain
import CorePresentation

/// Asks for another program's export, and reads it.
struct MoveInForm: Form {
    enum Field {
        case path, currency, dateOrder, decimalMark
    }

    private static let noAnswer = "Work it out"
    private static let dateOrders = DateOrder.allCases.map(StatementAnswer.dateOrder)
    private static let decimalMarks = DecimalMark.allCases.map(StatementAnswer.decimalMark)

    let readBooks: ReadForeignBooksUseCase

    let title = "Move in"
    let introduction = """
        Give the export of YNAB, Actual or Mint, a QIF file, an hledger or ledger journal, or \
        \(AppName.title)'s own JSON. You will see the balances before anything is added.
        """

    var fields: [FormField<Field>] {
        [
            FormField(.path, "File", .path),
            FormField(.currency, "Currency", text: "", hint: "if the file names none, such as EUR"),
            FormField(.dateOrder, "Dates", .choice([Self.noAnswer] + Self.dateOrders.map(\.label))),
            FormField(
                .decimalMark,
                "Decimals",
                .choice([Self.noAnswer] + Self.decimalMarks.map(\.label))
            ),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> ForeignBooks {
        // A dash means standard input, which the screen itself is reading.
        guard values[.path] != "-" else {
            throw FormProblem("Give the name of a file.", at: Field.path)
        }
        let currency = try values.parsed(.currency) { text in
            try text.nonBlank.map { try Currency($0) }
        }
        let labels = [values[.dateOrder], values[.decimalMark]]
        let chosen = (Self.dateOrders + Self.decimalMarks).filter { labels.contains($0.label) }
        let answers = StatementAnswers(chosen)

        switch try await readBooks.execute(values[.path], currency: currency, answers: answers)
            .get()
        {
        case .read(let books):
            return books
        case .needsAnswer(let question):
            let field: Field = question.topic == .dateOrder ? .dateOrder : .decimalMark
            throw FormProblem("\(question.text) Choose one.", at: field)
        }
    }

    func field(for error: any Error) -> Field? {
        .path
    }
}
