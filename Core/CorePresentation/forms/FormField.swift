import CoreDomain

/// How a field is filled in.
public enum FieldKind: Equatable, Sendable {
    case text
    /// Shown as dots.
    case secret
    /// Tab completes the names of files and folders.
    case path
    /// One of these, picked with the arrow keys or its first letter.
    case choice([String])
}

/// One line of a form.
public struct FormField<Field: Hashable & Sendable>: Equatable, Sendable {
    let id: Field
    let label: String
    let kind: FieldKind
    let hint: String
    let initialText: String
    var input: TextInput
    var isTouched = false
    private var isProposed = false

    /// `text` is there from the start, and `hint` shows while the field is empty.
    public init(
        _ id: Field,
        _ label: String,
        _ kind: FieldKind = .text,
        text: String = "",
        hint: String = ""
    ) {
        (self.id, self.label, self.kind, self.hint) = (id, label, kind, hint)
        input = TextInput(text)
        if case .choice(let choices) = kind, text.isEmpty { input = TextInput(choices.first ?? "") }
        initialText = input.text
    }

    mutating func propose(_ text: String) { (input, isProposed) = (TextInput(text), true) }

    mutating func apply(_ edit: TextEdit) {
        defer { isTouched = true }
        guard case .choice(let choices) = kind, !choices.isEmpty else {
            // Whoever starts typing over a proposal wants something else, not something more.
            if case .insert = edit, isProposed, !isTouched { input = TextInput() }
            return input.apply(edit)
        }
        let index = choices.firstIndex(of: input.text) ?? 0
        let following = Array(choices[(index + 1)...] + choices[...index])
        switch edit {
        case .left: input = TextInput(choices[(index + choices.count - 1) % choices.count])
        case .right, .insert(" "): input = TextInput(following[0])
        case .insert(let typed), .replace(let typed):
            let matches = following.filter { $0.lowercased().hasPrefix(typed.lowercased()) }
            input = TextInput(
                matches.first { $0.count == typed.count } ?? matches.first ?? input.text
            )
        default: break
        }
    }
}

/// What stands in a form's fields.
public struct FormValues<Field: Hashable & Sendable>: Sendable {
    let texts: [Field: String]
    let initialTexts: [Field: String]
    /// The questions that the user has answered by submitting again.
    let confirmed: Set<String>

    /// The field's text, without white space at either end.
    public subscript(field: Field) -> String { texts[field]?.trimmed ?? "" }

    /// The field's text if it differs from what the form opened with, or else `nil`.
    public func changed(_ field: Field) -> String? {
        self[field] == initialText(of: field) ? nil : self[field]
    }

    func initialText(of field: Field) -> String { initialTexts[field]?.trimmed ?? "" }

    /// The field's text as a value. If `parse` throws, its message shows by the field.
    public func parsed<Value>(_ field: Field, _ parse: (String) throws -> Value) throws -> Value {
        do { return try parse(self[field]) } catch {
            throw FormProblem(error.explanation, at: field)
        }
    }

    /// Throws the question, to show by the field, unless the user has just seen it and submitted again.
    public func confirm(_ question: String, at field: Field? = nil) throws {
        guard !confirmed.contains(question) else { return }
        throw FormProblem(message: question, field: field, isQuestion: true)
    }
}

/// Why a form stays open.
public struct FormProblem<Field: Hashable & Sendable>: Explained, Equatable {
    /// The cause and the remedy.
    public let message: String
    let field: Field?
    let isQuestion: Bool
}

extension FormProblem {
    /// Shows by that field, which gets the cursor.
    public init(_ message: String, at field: Field?) {
        self.init(message: message, field: field, isQuestion: false)
    }
}
