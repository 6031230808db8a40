import CoreDomain

/// An error that can be put to the user. A feature's error conforms in its `presentation/` folder.
public protocol Explained: Error {
    /// The cause and the remedy, in whole sentences.
    var message: String { get }
}

extension Fault: Explained {
    /// The cause, then the remedy.
    public var message: String { "\(cause) \(remedy)" }
}

extension Error {
    /// The message of an `Explained` error, or the best that can be said of another.
    package var explanation: String { (self as? any Explained ?? Fault(self)).message }
}
