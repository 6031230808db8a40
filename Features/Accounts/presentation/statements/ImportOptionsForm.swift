import CoreDomain
import CorePresentation

/// Overrules what was worked out or remembered, as the import command's options do.
struct ImportOptionsForm: Form {
    typealias Field = StatementAnswer.Topic

    private static let noAnswer = "Work it out"
    /// The answers that are picked from a list.
    private static let listedAnswers: [StatementAnswer] =
        DateOrder.allCases.map(StatementAnswer.dateOrder)
        + DecimalMark.allCases.map(StatementAnswer.decimalMark)
        + [.invert(false), .invert(true)]
    private static let typedTopics: [Field] = [
        .columns, .moneyOut, .words, .sourceAccount, .sheet, .encoding,
    ]

    let answers: StatementAnswers

    let title = "Options"
    let introduction = "Roles for columns: \(ColumnRole.names)."

    var fields: [FormField<Field>] {
        [
            choiceField(.dateOrder, "Dates"),
            choiceField(.decimalMark, "Decimals"),
            choiceField(.signs, "Signs"),
            textField(.columns, "Columns", hint: "date=1,payee=3,amount=Net"),
            textField(.moneyOut, "Money out", hint: "its word, if amounts have no signs"),
            textField(.words, "Words", hint: "Meno=out;Tulo=in;Varaus=skip"),
            textField(.sourceAccount, "Source account", hint: "if the file has several"),
            textField(.sheet, "Sheet", hint: "if the workbook has several"),
            textField(.encoding, "Encoding", hint: "such as GBK or CP932"),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> StatementAnswers {
        var chosen = Self.listedAnswers.filter { answer in values[answer.topic] == answer.label }
        for topic in Self.typedTopics where !values[topic].isEmpty {
            chosen.append(try values.parsed(topic) { try StatementAnswer(topic, typed: $0) })
        }
        return StatementAnswers(chosen)
    }

    private func choiceField(_ topic: Field, _ label: String) -> FormField<Field> {
        let offered = Self.listedAnswers.filter { $0.topic == topic }
        let choices = [Self.noAnswer] + offered.map(\.label)
        return FormField(topic, label, .choice(choices), text: answers[topic]?.label ?? "")
    }

    private func textField(_ topic: Field, _ label: String, hint: String) -> FormField<Field> {
        FormField(topic, label, text: answers[topic]?.text ?? "", hint: hint)
    }
}
