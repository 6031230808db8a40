enum BankProblem: Equatable, Sendable {
    case notConnected
    case alreadyConnected
    case invalidToken
    /// Unknown or already claimed.
    case tokenRefused
    case paymentDue
    case accessRevoked
    case tooManyRequests
    case tooFarBack
    /// A refresh has met a question, which only a sync can ask.
    case needsAnswer
    case notLinked(String)
    case unknownRemoteAccount(String, known: [String])
    case otherCurrency(remote: Currency, account: String)
}
