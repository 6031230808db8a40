import CoreDomain

extension BooksPorts {
    /// Lets a use case ask for the service, as `\.linkMatcher`, instead of for its ports.
    var linkMatcher: LinkMatcher {
        LinkMatcher(accounts: accounts, links: bankLinks, importedRows: importedRows)
    }
}

/// Finds the link of each account at the bank, also after the server has changed version.
///
/// Version 1 names an account by its bank, and version 2 by its login:
///
///     stored link:  bank north.example, account 1
///     the reply:    login CON-1, account 1  and  login CON-2, account 1
///
/// The link goes to the account that has the most in common with the one in the books.
struct LinkMatcher {
    /// What the books know of an account at the bank.
    enum Match: Equatable {
        /// The link already carries the id that the server uses now.
        case linked(BankLink)
        case new
        /// It may be a linked account, and only the user can tell.
        case unclear
    }

    /// A stored link, and an account at the bank that it may stand for.
    private struct Candidate {
        let link: BankLink
        let remote: RemoteAccount.ID
        let likeness: Likeness

        func competes(with other: Candidate) -> Bool {
            (link == other.link) != (remote == other.remote)
        }
    }

    /// What two accounts have in common. The strongest evidence comes first.
    private struct Likeness: Comparable {
        let sharedRows: Int
        let hasSameBank: Bool
        let hasSameBalance: Bool
        let hasSameName: Bool
        /// The books have rows for the days that the bank sent, and the bank has none of them.
        let hasOtherRows: Bool

        var isPlausible: Bool { hasSameBank || !hasOtherRows }

        private var ranking: [Int] {
            [sharedRows] + [hasSameBank, hasSameBalance, hasSameName].map { $0 ? 1 : 0 }
        }

        static func < (lhs: Self, rhs: Self) -> Bool {
            lhs.ranking.lexicographicallyPrecedes(rhs.ranking)
        }
    }

    let accounts: any AccountStore
    let links: any BankLinkStore
    let importedRows: any ImportedRowStore

    /// It only reads. Saving a link that it returns moves that link to the new id.
    func matches(for remotes: [RemoteAccount]) throws -> [RemoteAccount.ID: Match] {
        let storedLinks = try links.all()
        var matches: [RemoteAccount.ID: Match] = [:]
        for remote in remotes {
            let link = storedLinks.first { $0.remote == remote.id }
            matches[remote.id] = link.map(Match.linked) ?? .new
        }

        var candidates = try candidates(
            pairing: storedLinks.filter { matches[$0.remote] == nil },
            with: remotes.filter { matches[$0.id] == .new }
        )
        while let winner = clearWinner(among: candidates) {
            var movedLink = winner.link
            movedLink.remote = winner.remote
            matches[winner.remote] = .linked(movedLink)
            candidates.removeAll { other in
                other.link == winner.link || other.remote == winner.remote
            }
        }
        for candidate in candidates {
            matches[candidate.remote] = .unclear
        }
        return matches
    }

    private func candidates(
        pairing links: [BankLink],
        with remotes: [RemoteAccount]
    ) throws -> [Candidate] {
        var candidates: [Candidate] = []
        for link in links {
            guard let account = try AccountLookup(accounts).account(withID: link.accountID) else {
                continue
            }
            for remote in remotes
            where remote.id.mayBeOtherVersion(of: link.remote)
                && remote.currency == account.currency
            {
                let likeness = try likeness(of: remote, to: account, linkedBy: link)
                candidates.append(Candidate(link: link, remote: remote.id, likeness: likeness))
            }
        }
        return candidates
    }

    private func clearWinner(among candidates: [Candidate]) -> Candidate? {
        candidates.first { candidate in
            let rivals = candidates.filter(candidate.competes)
            return candidate.likeness.isPlausible
                && rivals.allSatisfy { $0.likeness < candidate.likeness }
        }
    }

    private func likeness(
        of remote: RemoteAccount,
        to account: Account,
        linkedBy link: BankLink
    ) throws -> Likeness {
        let knownRows = try knownRows(of: account, duringRowsOf: remote)
        let sharedRows = remote.rows.count { row in
            knownRows.contains { known in known.bankID == row.bankID && known.amount == row.amount }
        }
        return Likeness(
            sharedRows: sharedRows,
            hasSameBank: remote.bankAliases.contains { $0 == link.remote.organisation },
            hasSameBalance: remote.balance?.amount == account.balance,
            hasSameName: Name.isSame(remote.name, account.name),
            hasOtherRows: !knownRows.isEmpty && sharedRows == 0
        )
    }

    private func knownRows(
        of account: Account,
        duringRowsOf remote: RemoteAccount
    ) throws -> [ImportedRow] {
        guard let days = BankStatement(origin: .server, rows: remote.rows).days else { return [] }
        return try importedRows.rows(of: account, in: days).filter { $0.origin == .server }
    }
}
