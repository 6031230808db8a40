import CorePresentation

extension Picker<ColumnChoice> {
    /// Asks what one column of a file holds. Each answer is the whole choice of columns after it.
    init(roleOf column: ColumnReading.Column, in reading: ColumnReading) {
        var choices = ColumnRole.allCases.map { role in
            Choice(
                role.rawValue,
                detail: role.explanation,
                answer: reading.choice(giving: role, to: column)
            )
        }
        if column.canBeIgnored {
            let answer = reading.choice(giving: nil, to: column)
            choices.append(
                Choice("not used", detail: "Nothing that the books need.", answer: answer)
            )
        }
        let question = "What does \(column.name) hold? It is now: \(column.roleText)."
        self.init("Role", question: question, choices: choices)
    }
}
