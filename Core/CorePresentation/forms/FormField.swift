/// How a field is filled in.
public enum FieldKind: Equatable, Sendable {
    case text
    /// A credential, which is shown as dots and never traced.
    case secret
    /// The name of a file or folder, which can be completed.
    case path
    /// One of these. The user steps through them, or types a first letter.
    case choice([String])
}

/// One field of a form.
///
///     FormField(.size, "Size", .choice(["small", "large"]), text: "large")
public struct FormField<Field: Hashable & Sendable>: Equatable, Sendable {
    let id: Field
    let label: String
    let kind: FieldKind
    let hint: String
    let initialText: String
    var input: TextInput
    /// Whether the user has edited the field.
    private(set) var isTouched = false
    private var holdsProposal = false

    /// `text` is there from the start, and `hint` shows while the field is empty.
    public init(
        _ id: Field,
        _ label: String,
        _ kind: FieldKind = .text,
        text: String = "",
        hint: String = ""
    ) {
        self.id = id
        self.label = label
        self.kind = kind
        self.hint = hint

        if case .choice(let choices) = kind, text.isEmpty {
            initialText = choices.first ?? ""
        } else {
            initialText = text
        }
        input = TextInput(initialText)
    }

    /// A field for several lines, such as a note or a review. The user can also write it in an
    /// editor of their own.
    public static func textArea(
        _ id: Field,
        _ label: String,
        text: String = "",
        hint: String = ""
    ) -> FormField {
        var field = FormField(id, label, text: text, hint: hint)
        field.input = TextInput(text, isMultiline: true)
        return field
    }

    /// What the user typed here, unless it is a credential or only a choice.
    var unsavedText: UnsavedText.Part? {
        let isTyped = kind == .text || kind == .path
        guard isTyped, isTouched, input.text != initialText else { return nil }
        return UnsavedText.Part(label, text: input.text)
    }

    mutating func propose(_ text: String) {
        input = TextInput(text, isMultiline: input.isMultiline)
        holdsProposal = true
    }

    mutating func apply(_ edit: TextEdit) {
        if case .choice(let choices) = kind, !choices.isEmpty {
            input = TextInput(choice(after: edit, among: choices))
        } else if case .insert(let typed) = edit, holdsProposal, !isTouched {
            // Whoever starts typing over a proposal wants other text, not more text.
            input.apply(.replace(typed))
        } else {
            input.apply(edit)
        }
        isTouched = true
    }

    private func choice(after edit: TextEdit, among choices: [String]) -> String {
        let index = choices.firstIndex(of: input.text) ?? 0
        // The list goes round, so that typing a letter again finds the next choice with it.
        let following = Array(choices[(index + 1)...] + choices[...index])

        switch edit {
        case .left:
            return choices[(index + choices.count - 1) % choices.count]
        case .right, .insert(" "):
            return following[0]
        case .insert(let typed), .replace(let typed):
            let matches = following.filter { $0.lowercased().hasPrefix(typed.lowercased()) }
            let exactMatch = matches.first { $0.count == typed.count }
            let bestMatch = exactMatch ?? matches.first
            return bestMatch ?? input.text
        default:
            return input.text
        }
    }
}
