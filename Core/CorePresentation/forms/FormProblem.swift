/// Why a form stays open.
///
///     throw FormProblem("The title is empty. Type a few words.", at: Field.title)
public struct FormProblem<Field: Hashable & Sendable>: Explained, Equatable {
    /// The cause and the remedy.
    public let message: String
    let field: Field?
    /// Whether submitting again goes ahead.
    var isQuestion = false
    /// Whether the outside world refused, such as with a full disk.
    var comesFromFault = false
}

extension FormProblem {
    /// A problem that shows by that field, which gets the cursor.
    public init(_ message: String, at field: Field?) {
        self.init(message: message, field: field)
    }
}
