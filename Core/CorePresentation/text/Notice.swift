/// A line that tells the user how an action went.
///
///     Notice(await deleteNote.execute(id)) { note in "Deleted \(note.title)." }
public struct Notice: Equatable, Sendable {
    /// What the user reads.
    public let text: String
    /// Whether the action failed.
    public let isError: Bool
    /// Whether the error came from outside, such as from a full disk or a lock.
    package let isFault: Bool

    /// Good news. Empty text shows nothing.
    public init(_ text: String) {
        self.text = text
        isError = false
        isFault = false
    }

    /// The error's message.
    public init(_ error: some Explained) {
        self.init(failure: error.message, isFault: error.isFault)
    }

    /// The error's message, or what `success` says of the value. By default it says nothing.
    public init<Value>(
        _ result: Result<Value, some Explained>,
        success: (Value) -> String = { _ in "" }
    ) {
        switch result {
        case .success(let value):
            self.init(success(value))
        case .failure(let error):
            self.init(error)
        }
    }

    package init(failure text: String, isFault: Bool = false) {
        self.text = text
        self.isFault = isFault
        isError = true
    }

    /// Two notices are equal when they look the same.
    public static func == (lhs: Notice, rhs: Notice) -> Bool {
        lhs.text == rhs.text && lhs.isError == rhs.isError
    }
}
