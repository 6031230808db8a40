/// A line that tells the user how an action went.
public struct Notice: Equatable, Sendable {
    package let text: String
    package let isError: Bool

    /// Good news. Empty text shows nothing.
    public init(_ text: String) { (self.text, isError) = (text, false) }

    /// The error's message.
    public init(_ error: some Explained) { (text, isError) = (error.message, true) }

    /// The error's message, or what `success` says of the value. By default a success goes without saying.
    public init<Value>(
        _ result: Result<Value, some Explained>,
        success: (Value) -> String = { _ in "" }
    ) {
        switch result {
        case .success(let value): self.init(success(value))
        case .failure(let error): self.init(error)
        }
    }
}
