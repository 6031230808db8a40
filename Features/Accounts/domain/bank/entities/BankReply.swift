/// What the server sent for one request. Its complaints can come beside good data.
struct BankReply: Equatable, Sendable {
    var accounts: [RemoteAccount] = []
    var messages: [BankMessage] = []
}

/// Something that the server said, or that was wrong with its reply.
enum BankMessage: Hashable, Sendable {
    /// Whose transactions an error puts in doubt.
    enum Subject: Hashable, Sendable {
        /// The server did not say.
        case unstated
        case connection(String)
        case account(String, connection: String?)
    }

    /// An error in the server's own words.
    case error(String, about: Subject)
    /// A remark of the server's that leaves the data whole.
    case advice(String)
    case unreadableError
    case unreadableAccount
    case unreadableRows(count: Int, of: RemoteAccount.ID, accountName: String)
    case unreadableBalance(String, accountName: String)
    case unknownCurrency(accountName: String)
    /// Two different accounts came under one id, so both were left out.
    case sharedID(accountName: String)
}
