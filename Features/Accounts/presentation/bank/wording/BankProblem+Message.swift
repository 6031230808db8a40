import CoreDomain

extension BankProblem {
    var message: String {
        switch self {
        case .notConnected:
            """
            No bank is connected. `\(AppName.command) accounts connect` takes a SimpleFIN setup \
            token.
            """
        case .alreadyConnected:
            "A bank is already connected. Disconnect it first."
        case .invalidToken:
            "That is not a setup token. Copy the whole token from your SimpleFIN server's page."
        case .tokenRefused:
            """
            The server refused the token (403): it is unknown or was already claimed. If you did \
            not claim it, it may be compromised: disable it at the server, then make a new one.
            """
        case .paymentDue:
            """
            The SimpleFIN server wants payment (402). Renew your subscription there, then sync \
            again.
            """
        case .accessRevoked:
            """
            The SimpleFIN server refused access (403): it was revoked or is wrong. Disconnect, \
            then connect with a new token.
            """
        case .tooManyRequests:
            """
            That would pass the server's limit of \(RequestAllowance.requestsPerDay) requests a \
            day. Try again tomorrow.
            """
        case .tooFarBack:
            "That reaches back further than one day's requests allow. Sync since a later date."
        case .needsAnswer:
            "Some of the bank's rows look like rows from a file. Sync, which asks about them."
        case .notLinked(let name):
            "\(name) is not linked to a bank account. `\(AppName.command) accounts link` does that."
        case .unknownRemoteAccount(let name, let known):
            "No one account at the bank is called '\(name)'. Give its number: \(numbered(known))."
        case .otherCurrency(let currency, let account):
            """
            The bank's account is in \(currency.code), but \(account) is not. Link it to an \
            account in \(currency.code).
            """
        }
    }

    private func numbered(_ names: [String]) -> String {
        zip(1..., names).map { number, name in "\(number) \(name)" }.joined(separator: ", ")
    }
}
