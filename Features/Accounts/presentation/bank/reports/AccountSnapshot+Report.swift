import CoreDomain
import CorePresentation

extension AccountSnapshot {
    /// An age is given in hours up to here, because "1 day" would hide too much.
    private static let mostHoursShown = 48

    /// How fresh a linked account is. It is empty for any other account.
    var ageText: String {
        guard let age else { return isLinked ? "not synced yet" : "" }

        let minutes = Int(age.components.seconds) / 60
        let hours = minutes / 60
        if minutes == 0 {
            return "synced just now"
        }
        if hours == 0 {
            return "synced \(minutes.counting("minute")) ago"
        }
        if hours < Self.mostHoursShown {
            return "synced \(hours.counting("hour")) ago"
        }
        return "synced \((hours / 24).counting("day")) ago"
    }

    /// What went wrong with a refresh, or what the server had to say.
    var warnings: [String] {
        guard let failure else { return refreshed?.warnings ?? [] }

        let age = isLinked ? ", \(ageText)" : ""
        return ["\(failure.message) These are the stored books\(age)."]
    }

    var report: Report {
        let facts = [account.kind.rawValue, account.isClosed ? "closed" : "", ageText]
        let knownFacts = facts.filter { !$0.isEmpty }.joined(separator: ", ")
        let accountLines = [
            "\(account.name) (\(knownFacts))",
            "Balance  \(account.balance)",
            "Opening  \(account.opening)",
        ]
        let lines = accountLines + (refreshed?.lines ?? [])
        return Report(lines.joined(separator: "\n"), json: json, warnings: warnings)
    }
}

extension AccountSnapshot: JSONConvertible {
    var json: JSON {
        [
            "name": account.name,
            "type": account.kind.rawValue,
            "currency": account.currency.code,
            "balance": account.balance,
            "opening_balance": account.opening,
            "closed": account.isClosed,
            "linked": isLinked,
            "age_seconds": age.map { Int($0.components.seconds) },
            "refresh_error": failure?.message,
        ]
    }
}

extension Notice {
    /// Tells how the refresh of one account went.
    init(refreshed result: Result<SyncResult, AccountsError>) {
        switch result {
        case .success(.synced(let change)):
            self.init(change.value.paragraph)
        case .success(.needsAnswer):
            self.init(AccountsError.bank(.needsAnswer))
        case .failure(let error):
            self.init(error)
        }
    }
}
