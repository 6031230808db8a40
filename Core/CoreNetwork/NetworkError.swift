import CoreDomain

/// Why a request failed. No case holds an address or a reply, so that none can give away a credential.
public enum NetworkError: Error, Equatable, Sendable {
    /// The base address, or one that a redirect named, is not a web address.
    case invalidAddress
    /// The address is plain HTTP and not on this machine.
    case insecureAddress
    /// No connection could be made, or the server's certificate was not accepted.
    case unreachable
    /// The connection broke before the reply was whole.
    case interrupted
    /// The deadline passed.
    case timedOut
    /// The task was cancelled.
    case cancelled
    /// The reply is over the client's limit.
    case tooLarge
    /// The redirects do not end.
    case tooManyRedirects
    /// The status is not one of success, also after any retries. 429 is a rate limit.
    case status(Int)
    /// The reply does not have the endpoint's shape.
    case unreadable

    /// The error in words, for the cases that a feature has nothing better to say about.
    public func fault(service: String) -> Fault {
        let later = "Try again later."
        return switch self {
        case .invalidAddress:
            Fault("The address of \(service) is not a web address.", remedy: "Check the address.")
        case .insecureAddress:
            Fault(
                "The address of \(service) is plain HTTP, which is for this machine only.",
                remedy: "Use https."
            )
        case .unreachable:
            Fault("\(service) cannot be reached.", remedy: "Check your connection and try again.")
        case .interrupted:
            Fault(
                "The connection to \(service) broke.",
                remedy: "Check your connection and try again."
            )
        case .timedOut: Fault("\(service) did not answer in time.", remedy: later)
        case .cancelled: Fault(CancellationError())
        case .tooLarge: Fault("\(service) sent a reply that is too large.", remedy: later)
        case .tooManyRedirects: Fault("\(service) redirects without end.", remedy: later)
        case .status(429):
            Fault("\(service) has had too many requests.", remedy: "Wait a while and try again.")
        case .status(let status):
            Fault("\(service) answered with HTTP status \(status).", remedy: later)
        case .unreadable:
            Fault(
                "\(service) sent a reply that cannot be read.",
                remedy: "Sign in to your network, or try later."
            )
        }
    }
}
