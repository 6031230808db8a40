import CorePresentation

/// A form's output that can say what was done.
///
/// Every `Change` is one. The protocol exists because an extension of `Form` cannot say "a
/// `Change` of any value", and a generic method would not replace the default `notice(for:)`.
protocol Announced {
    var sentence: String { get }
}

extension Change: Announced {
    var sentence: String { summary + "." }

    /// Follows a deletion, which is made without a question.
    var sentenceOfferingUndo: String { "\(sentence) You can undo that." }
}

extension Form where Output: Announced {
    /// A form that changes the books says what it did.
    func notice(for output: Output) -> String {
        output.sentence
    }
}
