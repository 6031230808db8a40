/// Why nothing could be done with the bank's server.
enum BankProblem: Equatable, Sendable {
    case notConnected
    case alreadyConnected
    case invalidToken
    /// The token is unknown, or was already claimed.
    case tokenRefused
    case paymentDue
    case accessRevoked
    case tooManyRequests
    /// The days that were asked for need more requests than a whole day allows.
    case tooFarBack
    /// A sync has met a question in a place where it cannot be asked.
    case needsAnswer
    case notLinked(String)
    case unknownRemoteAccount(String, known: [String])
    case otherCurrency(remote: Currency, account: String)
}
