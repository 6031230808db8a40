import CoreDomain

extension BankMessage {
    var text: String {
        switch self {
        case .error(let text, _), .advice(let text):
            text
        case .unreadableError:
            "The server sent an error that cannot be read."
        case .unreadableAccount:
            "The server sent an account that cannot be read."
        case .unreadableRows(let count, _, let name):
            "\(name): \(count) of its rows cannot be read."
        case .unreadableBalance(let written, let name):
            """
            \(name): the bank's balance, '\(written)', cannot be held exactly, so the books are \
            not compared with it and it sets no opening balance.
            """
        case .unknownCurrency(let name):
            "\(name) is left out: its balance is not in a currency that \(AppName.title) keeps."
        case .sharedID(let name):
            """
            \(name) is left out: the server gives another account the same id. Remove one of the \
            two at the server.
            """
        }
    }
}
