import CoreDomain
import Foundation

/// Gives every posting its amount, as hledger does. Entries must come in order of date, because
/// an assignment such as `= $50` depends on all that went before.
struct JournalBalancer {
    /// A posting with one known amount.
    struct Leg {
        let posting: WrittenJournal.Posting
        let quantity: Quantity
        /// What it counts for in the entry's sum: its cost, or else its quantity.
        let weight: Quantity
    }

    /// Some of a commodity, which is a currency's code wherever it is a currency.
    struct Quantity {
        let value: Decimal
        let commodity: String
    }

    private struct Holding: Hashable {
        let account: String
        let commodity: String
    }

    /// A sum within half a cent of zero is zero, since costs have more decimals than money.
    private static let tolerance = Decimal(5) / 1000

    /// Set when some number has a comma that could mark either decimals or thousands.
    let needsDecimalMark: Bool
    private(set) var notes: [MoveInNote] = []

    private let usualCurrency: Currency
    private let marks: [String: DecimalMark]
    private let fallbackMark: DecimalMark
    private var balances: [Holding: Decimal] = [:]
    /// The legs whose own day comes after that of the last entry, and which do not count yet.
    private var postponed: [Leg] = []
    private var today: CalendarDay?

    init(_ journal: WrittenJournal, usualCurrency: Currency, chosenMark: DecimalMark?) {
        let amounts = journal.entries.lazy.flatMap(\.postings).flatMap { posting in
            [posting.amount, posting.cost, posting.balance].compactMap(\.self)
        }
        var marks = journal.declaredMarks
        for amount in amounts where chosenMark == nil && marks[amount.commodity] == nil {
            marks[amount.commodity] = amount.provenMark
        }
        let provenMarks = Set(marks.values)
        let onlyMark = provenMarks.count == 1 ? provenMarks.first : nil
        let knownMark = chosenMark ?? onlyMark

        self.marks = marks
        self.usualCurrency = usualCurrency
        fallbackMark = knownMark ?? .point
        needsDecimalMark =
            knownMark == nil && amounts.contains { marks[$0.commodity] == nil && $0.isAmbiguous }
    }

    /// Gives `nil` for an entry that does not add up.
    mutating func legs(of entry: WrittenJournal.Entry) -> [Leg]? {
        advance(to: entry.date)

        var stated: [Leg] = []
        var blanks: [WrittenJournal.Posting] = []
        for posting in entry.postings {
            if let leg = statedLeg(of: posting) {
                stated.append(leg)
                book(leg)
            } else {
                blanks.append(posting)
            }
        }

        guard let real = Self.legs(filling: blanks, beside: stated, ofKind: .real),
            let virtual = Self.legs(filling: blanks, beside: stated, ofKind: .balancedVirtual)
        else {
            takeBack(stated)
            notes.append(MoveInNote(place: entry.place, subject: .unbalanced))
            return nil
        }
        for leg in real + virtual {
            book(leg)
        }
        return stated + real + virtual
    }

    /// What the blank posting of this kind stands for, or `nil` if the kind does not add up.
    private static func legs(
        filling allBlanks: [WrittenJournal.Posting],
        beside stated: [Leg],
        ofKind kind: WrittenJournal.Posting.Kind
    ) -> [Leg]? {
        let blanks = allBlanks.filter { $0.kind == kind }
        let sums = sums(of: stated.filter { $0.posting.kind == kind })
        guard addsUp(sums, blankCount: blanks.count) else { return nil }
        guard let blank = blanks.first else { return [] }

        return sums.map { sum in
            let quantity = Quantity(value: -sum.value, commodity: sum.commodity)
            return Leg(posting: blank, quantity: quantity, weight: quantity)
        }
    }

    /// Undoes `book` for the legs of the last entry.
    private mutating func takeBack(_ legs: [Leg]) {
        postponed.removeLast(legs.count(where: isPostponed))
        for leg in legs where !isPostponed(leg) {
            let holding = Holding(account: leg.posting.account, commodity: leg.quantity.commodity)
            balances[holding]? -= leg.quantity.value
        }
    }

    private func statedLeg(of posting: WrittenJournal.Posting) -> Leg? {
        guard let amount = posting.amount.map(quantity) else {
            guard let target = posting.balance.map(quantity) else { return nil }

            let change = target.value - balance(of: posting.account, in: target.commodity)
            let assigned = Quantity(value: change, commodity: target.commodity)
            return Leg(posting: posting, quantity: assigned, weight: assigned)
        }
        guard let cost = posting.cost.map(quantity) else {
            return Leg(posting: posting, quantity: amount, weight: amount)
        }

        let sign: Decimal = amount.value < 0 ? -1 : 1
        let value = posting.isCostTotal ? cost.value.magnitude * sign : cost.value * amount.value
        let weight = Quantity(value: value, commodity: cost.commodity)
        return Leg(posting: posting, quantity: amount, weight: weight)
    }

    private mutating func advance(to day: CalendarDay) {
        today = day
        let waiting = postponed
        postponed = []
        for leg in waiting {
            book(leg)
        }
    }

    private func isPostponed(_ leg: Leg) -> Bool {
        guard let today, let day = leg.posting.date else { return false }
        return day > today
    }

    private mutating func book(_ leg: Leg) {
        guard !isPostponed(leg) else {
            postponed.append(leg)
            return
        }

        let account = leg.posting.account
        let holding = Holding(account: account, commodity: leg.quantity.commodity)
        balances[holding, default: 0] += leg.quantity.value

        if let asserted = leg.posting.balance.map(quantity), leg.posting.amount != nil,
            asserted.value != balance(of: account, in: asserted.commodity)
        {
            let subject = MoveInNote.Subject.assertionFails(account: account)
            notes.append(MoveInNote(place: leg.posting.place, subject: subject))
        }
    }

    private func balance(of account: String, in commodity: String) -> Decimal {
        balances[Holding(account: account, commodity: commodity), default: 0]
    }

    private func quantity(of amount: JournalAmount) -> Quantity {
        let currency = Currency(unit: amount.commodity, preferring: usualCurrency)
        return Quantity(
            value: amount.value(fallback: marks[amount.commodity] ?? fallbackMark),
            commodity: currency?.code ?? amount.commodity
        )
    }

    /// The sum of each commodity that does not come to zero.
    private static func sums(of legs: [Leg]) -> [Quantity] {
        let weights = legs.map(\.weight)
        let sums = weights.map(\.commodity).distinct.map { commodity in
            let values = weights.filter { $0.commodity == commodity }.map(\.value)
            return Quantity(value: values.reduce(0, +), commodity: commodity)
        }
        return sums.filter { $0.value != 0 }
    }

    /// Two commodities that go opposite ways are an exchange, whose rate need not be written.
    private static func addsUp(_ sums: [Quantity], blankCount: Int) -> Bool {
        guard blankCount == 0 else { return blankCount == 1 }

        let open = sums.map(\.value).filter { $0.magnitude > tolerance }
        return open.isEmpty || (open.count == 2 && (open[0] < 0) != (open[1] < 0))
    }
}
