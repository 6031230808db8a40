import CoreDomain
import CorePresentation

/// Overrules what was worked out or remembered, as the import command's options do.
struct ImportOptionsForm: Form {
    typealias Field = StatementAnswer.Topic

    let answers: StatementAnswers
    let title = "Options"
    let introduction =
        "Roles for columns: " + ColumnChoice.Role.allCases.map(\.rawValue).joined(separator: ", ")
        + "."

    private static let automatic = "Work it out"
    private static let choices: [StatementAnswer] =
        DateOrder.allCases.map { .dateOrder($0) } + [
            .decimalMark(.point), .decimalMark(.comma), .invert(false), .invert(true),
        ]

    var fields: [FormField<Field>] {
        [
            choice(.dateOrder, "Dates"), choice(.decimalMark, "Decimals"), choice(.signs, "Signs"),
            FormField(
                .columns,
                "Columns",
                text: answers.columns?.description ?? "",
                hint: "date=1,payee=3,amount=Net"
            ),
            FormField(
                .moneyOut,
                "Money out",
                text: answers.moneyOut ?? "",
                hint: "its word, if amounts have no signs"
            ),
            FormField(
                .sourceAccount,
                "Source account",
                text: answers.sourceAccount ?? "",
                hint: "if the file has several"
            ),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> StatementAnswers {
        let typed = try [Field.columns, .moneyOut, .sourceAccount].filter { !values[$0].isEmpty }
            .map { topic in try values.parsed(topic) { try StatementAnswer(topic, typed: $0) } }
        return StatementAnswers(Self.choices.filter { values[$0.topic] == $0.label } + typed)
    }

    private func choice(_ topic: Field, _ label: String) -> FormField<Field> {
        let labels = [Self.automatic] + Self.choices.filter { $0.topic == topic }.map(\.label)
        return FormField(
            topic,
            label,
            .choice(labels),
            text: answers.all.first { $0.topic == topic }?.label ?? ""
        )
    }
}
