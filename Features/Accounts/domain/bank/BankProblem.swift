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
    case notLinked(String)
    case unknownRemoteAccount(String, known: [String])
    case otherCurrency(remote: Currency, account: String)
}
