import CoreDomain

/// A transaction in the server's reply.
struct RemoteRowDTO: Decodable, Sendable {
    /// What a transaction turns out to be.
    enum Reading {
        case exact(BankStatement.Row)
        case inexact(RemoteAccount.InexactRow)
        case pending
        case unreadable
    }

    let id: String
    let posted: Double?
    let amount: String
    let description: String?
    let payee: String?
    let memo: String?
    let pending: Bool?

    func reading(in currency: Currency) -> Reading {
        guard pending != true, posted != 0 else { return .pending }
        guard let day = posted.flatMap(CalendarDay.init(serverSeconds:)) else { return .unreadable }

        switch ServerAmount(amount, in: currency) {
        case .exact(let minorUnits):
            return .exact(row(on: day, amount: minorUnits))
        case .between(let nearestAmounts):
            let inexact = RemoteAccount.InexactRow(
                writtenAmount: amount.trimmed,
                nearestAmounts: nearestAmounts,
                row: row(on: day, amount: 0)
            )
            return .inexact(inexact)
        case .unreadable:
            return .unreadable
        }
    }

    private func row(on day: CalendarDay, amount: Int) -> BankStatement.Row {
        let givenTexts = [payee, description, memo].compactMap { $0?.tidied }
        let texts = givenTexts.filter { !$0.isEmpty }.distinct
        return BankStatement.Row(
            date: day,
            amount: amount,
            payee: texts.first ?? "",
            note: texts.dropFirst().joined(separator: " "),
            bankID: id,
            fingerprint: Fingerprint(of: description ?? "")
        )
    }
}

extension CalendarDay {
    /// This is in the year 2286. A larger number is not in seconds.
    private static let latestServerSeconds = 1e10

    /// The day in UTC of these Unix seconds, so that a row has one date wherever it is fetched.
    init?(serverSeconds seconds: Double) {
        guard seconds > 0, seconds < Self.latestServerSeconds else { return nil }
        self.init(ordinal: Int(seconds) / SimpleFINRemoteSource.secondsPerDay)
    }
}
