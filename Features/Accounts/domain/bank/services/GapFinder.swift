import CoreDomain

/// Finds the days of a download that did not arrive whole for an account.
///
/// A window is whole if the account is in it, and no error in it may concern the account.
struct GapFinder {
    private let download: BankDownload
    /// The names that an error can use to say which bank it is about.
    private let bankNames: [String]

    init(download: BankDownload, links: [BankLink]) {
        self.download = download
        bankNames =
            download.accounts.flatMap(\.bankAliases) + links.compactMap(\.remote.organisation)
    }

    /// The first day from `start` on that is missing, or `nil` if they all arrived.
    func firstMissingDay(of account: RemoteAccount, from start: CalendarDay) -> CalendarDay? {
        guard download.start <= start else { return start }

        let brokenWindow = download.windows.first { window in
            window.days.upperBound >= start && !isWhole(window.reply, for: account)
        }
        return brokenWindow.map { max($0.days.lowerBound, start) }
    }

    private func isWhole(_ reply: BankReply, for account: RemoteAccount) -> Bool {
        let isPresent = reply.accounts.contains { $0.id == account.id }
        let isInDoubt = reply.messages.contains { concerns($0, account) }
        return isPresent && !isInDoubt
    }

    private func concerns(_ message: BankMessage, _ account: RemoteAccount) -> Bool {
        switch message {
        case .error(let text, about: .unstated):
            return mayBeAbout(account, text: text)
        case .error(_, about: .connection(let connection)):
            return mayBelong(account, to: connection)
        case .error(_, about: .account(let id, let connection)):
            return account.id.account == id && mayBelong(account, to: connection)
        case .unreadableError:
            return true
        case .unreadableRows(_, let id, _):
            return account.id == id
        case .advice, .unreadableAccount, .unreadableBalance, .unknownCurrency, .sharedID:
            return false
        }
    }

    private func mayBelong(_ account: RemoteAccount, to connection: String?) -> Bool {
        connection == nil || account.id.connection == nil || account.id.connection == connection
    }

    /// Errors of version 1 are only text. One that names no bank may be about any account.
    ///
    ///     Connection to North Bank may need attention    (only the accounts at North Bank)
    ///     Try again later                                (every account)
    private func mayBeAbout(_ account: RemoteAccount, text: String) -> Bool {
        let words = Self.words(in: text)
        let isMentioned = { (name: String) -> Bool in
            let nameWords = Self.words(in: name)
            return !nameWords.isEmpty && words.firstRange(of: nameWords) != nil
        }
        return account.bankAliases.contains(where: isMentioned)
            || !bankNames.contains(where: isMentioned)
    }

    private static func words(in text: String) -> [Substring] {
        text.lowercased().split { character in !character.isLetter && !character.isNumber }
    }
}
