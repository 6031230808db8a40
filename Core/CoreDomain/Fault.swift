/// A failure from outside the program, such as a full disk or a missing file, put into words.
///
///     throw Fault("\(path) already exists.", remedy: "Choose another name.")
public struct Fault: Error, Equatable, Sendable {
    /// What went wrong, as a sentence.
    public let cause: String
    /// What the user can do about it, as a sentence.
    public let remedy: String

    /// Both parts are whole sentences.
    public init(_ cause: String, remedy: String) {
        self.cause = cause
        self.remedy = remedy
    }

    /// Keeps a fault as it is, and puts any other error into words.
    public init(_ error: any Error) {
        switch error {
        case let fault as Fault:
            self = fault
        case is CancellationError:
            self.init("The work was interrupted.", remedy: "Start it again.")
        default:
            self.init(
                "Something unexpected happened: \(error).",
                remedy: "Try again, or run `\(AppName.command) doctor`."
            )
        }
    }
}
