import CoreDomain

/// The reply to `GET /accounts`, in either version of the protocol.
struct AccountSetDTO: Decodable, Sendable {
    /// Version 1 has its errors here.
    let errors: [Lenient<String>]?
    /// Version 2 has its errors here.
    let errlist: [Lenient<ErrorDTO>]?
    let connections: [Lenient<ConnectionDTO>]?
    let accounts: [Lenient<RemoteAccountDTO>]

    /// What cannot be read is left out, with a message that says so.
    func reply(today: CalendarDay, hiding access: SimpleFINAddress) -> BankReply {
        var reply = BankReply(messages: serverMessages(hiding: access))
        let logins = (connections ?? []).compactMap(\.value)

        for element in accounts {
            guard let account = element.value else {
                reply.messages.append(.unreadableAccount)
                continue
            }
            let login = logins.first { $0.id == account.connectionID }
            account.add(to: &reply, login: login, today: today)
        }
        return Self.withOneAccountForEachID(reply)
    }

    private func serverMessages(hiding access: SimpleFINAddress) -> [BankMessage] {
        let listedErrors = (errlist ?? []).map(\.value)
        let plainErrors = (errors ?? []).map { element in element.value.map(ErrorDTO.init(text:)) }
        // A server that fills both lists says the same in each, and `errlist` says it better.
        let allErrors = listedErrors.isEmpty ? plainErrors : listedErrors
        let listedTexts = allErrors.map { $0?.text }
        let furtherErrors = plainErrors.filter { !listedTexts.contains($0?.text) }

        return (allErrors + furtherErrors).map { error in
            error?.message(hiding: access) ?? .unreadableError
        }
    }

    /// Version 1 cannot tell two logins at one bank apart, and their rows must not be mixed.
    private static func withOneAccountForEachID(_ reply: BankReply) -> BankReply {
        var checked = BankReply(messages: reply.messages)
        for account in reply.accounts where !checked.accounts.contains(account) {
            let hasRival = reply.accounts.contains { other in
                other.id == account.id && other != account
            }
            if hasRival {
                checked.messages.append(.sharedID(accountName: account.name))
            } else {
                checked.accounts.append(account)
            }
        }
        return checked
    }
}

/// One login at a bank, in version 2.
struct ConnectionDTO: Decodable, Sendable {
    private enum CodingKeys: String, CodingKey {
        case id = "conn_id"
        case name
        case organisationID = "org_id"
    }

    let id: String
    let name: String?
    let organisationID: String?
}
