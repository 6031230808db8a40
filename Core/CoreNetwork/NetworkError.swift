import CoreDomain

/// Why a request failed. No case holds an address or a reply, so that none can give away
/// a credential.
public enum NetworkError: Error, Equatable, Sendable {
    /// The base address, or one that a redirect named, is not a web address.
    case invalidAddress
    /// The address is plain HTTP and not on this machine.
    case insecureAddress
    /// No connection could be made, the server's certificate was not accepted, or this machine
    /// lacks libcurl.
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

    /// Whether the service could not be reached although this machine has all that it takes.
    public var isOffline: Bool {
        self == .unreachable && LibCurl.isInstalled
    }

    /// The error in words, for the cases that a feature has nothing better to say about.
    public func fault(service: String) -> Fault {
        let tryLater = "Try again later."
        let checkConnection = "Check your connection and try again."

        return switch self {
        case .invalidAddress:
            Fault("The address of \(service) is not a web address.", remedy: "Check the address.")
        case .insecureAddress:
            Fault(
                "The address of \(service) is plain HTTP, which is for this machine only.",
                remedy: "Use https."
            )
        case .unreachable where isOffline:
            Fault("\(service) cannot be reached.", remedy: checkConnection)
        case .unreachable:
            Fault(
                "\(service) cannot be reached, because libcurl is missing.",
                remedy: LibCurl.remedy
            )
        case .interrupted:
            Fault("The connection to \(service) broke.", remedy: checkConnection)
        case .timedOut:
            Fault("\(service) did not answer in time.", remedy: tryLater)
        case .cancelled:
            Fault(CancellationError())
        case .tooLarge:
            Fault("\(service) sent a reply that is too large.", remedy: tryLater)
        case .tooManyRedirects:
            Fault("\(service) redirects without end.", remedy: tryLater)
        case .status(Self.tooManyRequests):
            Fault("\(service) has had too many requests.", remedy: "Wait a while and try again.")
        case .status(let status):
            Fault("\(service) answered with HTTP status \(status).", remedy: tryLater)
        case .unreadable:
            Fault(
                "\(service) sent a reply that cannot be read.",
                remedy: "Sign in to your network, or try later."
            )
        }
    }

    /// Whether a moment's wait may cure the failure. Being offline is left out, so that the caller
    /// can fall back on what it has stored at once.
    var isWorthRetrying: Bool {
        switch self {
        case .interrupted, .status(Self.tooManyRequests):
            true
        case .status(let status):
            Self.temporaryServerErrors.contains(status)
        default:
            false
        }
    }

    private static let tooManyRequests = 429
    /// Internal Server Error, Bad Gateway, Service Unavailable and Gateway Timeout.
    private static let temporaryServerErrors = [500, 502, 503, 504]
}
