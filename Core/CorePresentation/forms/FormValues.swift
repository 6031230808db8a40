import CoreDomain

/// What stands in a form's fields.
///
///     let title = values[.title]
///     let pages = try values.parsed(.pages, PageCount.init)
public struct FormValues<Field: Hashable & Sendable>: Sendable {
    let fields: [FormField<Field>]
    /// The questions that the user has answered by submitting again.
    let confirmedQuestions: Set<String>

    /// The field's text, without white space at either end.
    public subscript(field: Field) -> String {
        formField(field)?.input.text.trimmed ?? ""
    }

    /// The field's text if it differs from what the form opened with, or else `nil`.
    public func changed(_ field: Field) -> String? {
        self[field] == initialText(of: field) ? nil : self[field]
    }

    /// The field's text as a value. If `parse` throws, its message shows by the field.
    public func parsed<Value>(_ field: Field, _ parse: (String) throws -> Value) throws -> Value {
        do {
            return try parse(self[field])
        } catch {
            throw FormProblem(error.explanation, at: field)
        }
    }

    /// Stops `submit` and shows the question by the field. Once the user has seen the question and
    /// submitted again, this returns and `submit` goes on.
    public func confirm(_ question: String, at field: Field? = nil) throws {
        guard !confirmedQuestions.contains(question) else { return }
        throw FormProblem(message: question, field: field, isQuestion: true)
    }

    func initialText(of field: Field) -> String {
        formField(field)?.initialText.trimmed ?? ""
    }

    private func formField(_ id: Field) -> FormField<Field>? {
        fields.last { $0.id == id }
    }
}
