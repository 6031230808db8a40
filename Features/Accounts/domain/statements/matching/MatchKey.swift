import CoreDomain

/// What two rows must share to be paired: a day and an amount, and perhaps a wording or an id.
struct MatchKey: Hashable {
    /// Two records of one transaction can be this many days apart, as over a long weekend.
    static let nearDays = 5

    let amount: Int
    private var day: Int
    private let fingerprint: Fingerprint?
    private var bankID = ""

    init(date: CalendarDay, amount: Int, fingerprint: Fingerprint? = nil) {
        self.day = date.ordinal
        self.amount = amount
        self.fingerprint = fingerprint
    }

    /// Gives `nil` for an empty id, which says nothing.
    func with(bankID: String) -> MatchKey? {
        guard !bankID.isEmpty else { return nil }

        var key = self
        key.bankID = bankID
        return key
    }

    func shifted(byDays days: Int) -> MatchKey {
        var key = self
        key.day += days
        return key
    }
}

/// A row of a statement or of the books, as far as matching looks at it.
protocol Matchable {
    var date: CalendarDay { get }
    var amount: Int { get }
    var fingerprint: Fingerprint { get }
}

extension Matchable {
    var dayAndAmount: MatchKey { MatchKey(date: date, amount: amount) }

    /// The day, the amount and the bank's words.
    var wording: MatchKey { MatchKey(date: date, amount: amount, fingerprint: fingerprint) }
}

extension BankStatement.Row: Matchable {}
extension ImportedRow: Matchable {}
extension TransactionDigest: Matchable {}

extension ClosedRange<CalendarDay> {
    static var allDays: Self { CalendarDay(ordinal: .min)...CalendarDay(ordinal: .max) }

    /// These days, and the days near them on either side.
    var withNearDays: Self {
        lowerBound.adding(days: -MatchKey.nearDays)...upperBound.adding(days: MatchKey.nearDays)
    }
}
