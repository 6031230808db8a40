import CoreDomain
import CorePresentation

extension SyncOutcome {
    var report: Report {
        let outcomes = accounts.map(\.outcome)
        let transfers =
            outcomes.contains { $0.likelyTransfers > 0 }
            ? ["Some rows look like transfers, to be paired."] : []
        return Report(
            (lines.isEmpty ? ["The server has no accounts."] : lines + transfers).joined(
                separator: "\n"
            ),
            json: [
                "imported": outcomes.reduce(0) { $0 + $1.imported },
                "duplicates": outcomes.reduce(0) { $0 + $1.duplicates },
                "matched": outcomes.reduce(0) { $0 + $1.matched }, "accounts": outcomes,
                "errors": messages,
            ],
            warnings: warnings
        )
    }

    var lines: [String] {
        accounts.map { synced in
            let opening =
                synced.opening.map { " It opens with \($0), to agree with the bank." } ?? ""
            return "\(synced.outcome.accountName): \(synced.outcome.counts).\(opening)"
        }
    }

    var warnings: [String] {
        messages
            + accounts.map(\.outcome).flatMap { outcome in
                outcome.warnings.map { "\(outcome.accountName): \($0.text)" }
            }
    }
}

extension AccountSnapshot {
    /// How fresh a linked account is, and empty text for any other.
    var ageText: String {
        guard let age else { return isLinked ? "not synced yet" : "" }
        let minutes = age.milliseconds / 60_000
        let (count, unit) =
            minutes < 60
            ? (minutes, "minute")
            : minutes < 2880 ? (minutes / 60, "hour") : (minutes / 1440, "day")
        return minutes == 0 ? "synced just now" : "synced \(count.counting(unit)) ago"
    }

    /// What went wrong with a refresh, and what the server had to say.
    var warnings: [String] {
        let age = isLinked ? ", \(ageText)" : ""
        return failure.map { ["\($0.message) These are the stored books\(age)."] } ?? refreshed?
            .warnings ?? []
    }

    var report: Report {
        let facts = [account.kind.rawValue, account.isClosed ? "closed" : "", ageText].filter {
            !$0.isEmpty
        }
        let lines = [
            "\(account.name) (\(facts.joined(separator: ", ")))", "Balance  \(account.balance)",
            "Opening  \(account.opening)",
        ]
        return Report(
            (lines + (refreshed?.lines ?? [])).joined(separator: "\n"),
            json: json,
            warnings: warnings
        )
    }
}

extension AccountSnapshot: JSONConvertible {
    var json: JSON {
        [
            "name": account.name, "type": account.kind.rawValue, "currency": account.currency.code,
            "balance": account.balance, "opening_balance": account.opening,
            "closed": account.isClosed,
            "linked": isLinked, "age_seconds": age.map { $0.milliseconds / 1000 },
            "refresh_error": failure?.message,
        ]
    }
}

extension RemoteAccountList {
    var report: Report {
        let rows = zip(1..., accounts).map {
            ["\($0)", $1.name, $1.bank, "\($1.balance.amount)", linked[$1.id] ?? ""]
        }
        let objects = accounts.map { remote -> JSON in
            [
                "id": remote.id.account, "name": remote.name, "bank": remote.bank,
                "currency": remote.balance.amount.currency.code, "balance": remote.balance.amount,
                "linked_to": linked[remote.id],
            ]
        }
        let table = TextTable(.right("#"), "Account", "Bank", .right("Balance"), "Linked to")
        return Report(
            table.text(rows, empty: "The server has no accounts."),
            json: JSON(objects),
            warnings: messages
        )
    }
}

extension Notice {
    init(refreshed result: Result<AccountSnapshot, AccountsError>) {
        let outcome = result.flatMap { snapshot in
            snapshot.failure.map { .failure($0) } ?? .success(snapshot)
        }
        self.init(outcome) { (($0.refreshed?.lines ?? []) + $0.warnings).joined(separator: " ") }
    }
}
