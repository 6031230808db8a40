import CoreDomain

/// An error that the server sends beside its data. In version 1 it has only text.
struct ErrorDTO: Decodable, Sendable {
    private enum CodingKeys: String, CodingKey {
        case code
        case text = "msg"
        case connectionID = "conn_id"
        case accountID = "account_id"
    }

    private var code: String?
    private(set) var text: String?
    private var connectionID: String?
    private var accountID: String?

    init(text: String) {
        self.text = text
    }

    func message(hiding access: SimpleFINAddress) -> BankMessage {
        guard let words = text ?? code else { return .unreadableError }

        let safeText = access.hidden(in: words).tidied
        return isAdvice ? .advice(safeText) : .error(safeText, about: subject)
    }

    /// The Bridge answers a wide window in full, but remarks on it:
    ///
    ///     Requested date range exceeds recommended range of 45 days.
    private var isAdvice: Bool {
        guard let text, subject == .unstated else { return false }
        return text.contains("recommended") && text.contains("45 days")
    }

    private var subject: BankMessage.Subject {
        if let accountID, !accountID.isEmpty {
            let connection = connectionID?.isEmpty == false ? connectionID : nil
            return .account(accountID, connection: connection)
        }
        if let connectionID, !connectionID.isEmpty {
            return .connection(connectionID)
        }
        return .unstated
    }
}
