import CoreDomain

/// An error that can be put to the user. A feature's error conforms in its `presentation/` folder.
///
///     extension NotesError: Explained {
///         var message: String {
///             switch self {
///             case .emptyTitle: "The title is empty. Type a few words."
///             case .fault(let fault): fault.message
///             }
///         }
///     }
public protocol Explained: Error {
    /// The cause and the remedy, in whole sentences.
    var message: String { get }
}

extension Fault: Explained {
    /// The cause, then the remedy.
    public var message: String {
        "\(cause) \(remedy)"
    }
}

extension Error {
    /// The message of an `Explained` error, or the best that can be said of another.
    package var explanation: String {
        let explained = self as? any Explained ?? Fault(self)
        return explained.message
    }

    /// Whether the outside world refused, as a full disk does, rather than a rule of the app.
    var isFault: Bool {
        // A `FeatureError` promises a case `fault`, but a protocol cannot match on a case.
        self is Fault || Mirror(reflecting: self).children.first?.value is Fault
    }
}
