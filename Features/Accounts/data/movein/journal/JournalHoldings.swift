import CoreDomain
import Foundation

/// Opens an account of the books for each currency of each of a journal's assets and liabilities,
/// and turns their legs into money.
struct JournalHoldings {
    /// What one leg does to one account of the books.
    struct Movement {
        let leg: JournalBalancer.Leg
        let account: String
        let amount: Money
    }

    /// One currency of one of the journal's accounts.
    private struct Holding: Hashable {
        let account: String
        let currency: Currency
    }

    private(set) var accounts: [Account] = []

    private let chart: JournalChart
    private var names = ForeignAccountNames(isCaseSignificant: true)
    private var namesByHolding: [Holding: String] = [:]
    private var usedJournalAccounts: Set<String> = []
    /// What rounding has left over, which is carried on so that balances stay right.
    private var remainders: [Holding: Decimal] = [:]
    private var leftOutLegs: [MoveInNote] = []

    init(chart: JournalChart) {
        self.chart = chart
    }

    var notes: [MoveInNote] { leftOutLegs + names.notes }

    /// Gives `nil` unless the leg is money in an asset or liability account.
    mutating func movement(for leg: JournalBalancer.Leg, on day: CalendarDay) -> Movement? {
        guard chart.holdsMoney(leg.posting.account) else { return nil }
        guard let currency = Currency(code: leg.quantity.commodity) else {
            leaveOut(leg, as: .commodity(leg.quantity.commodity))
            return nil
        }

        let holding = Holding(account: leg.posting.account, currency: currency)
        let exact = leg.quantity.value + remainders[holding, default: 0]
        guard let amount = Money(rounding: exact, currency) else {
            leaveOut(leg, as: .unreadableAmount(leg.quantity.value.description))
            return nil
        }
        remainders[holding] = exact - amount.decimalValue

        let name = namesByHolding[holding] ?? openAccount(for: holding, on: day)
        return Movement(leg: leg, account: name, amount: amount)
    }

    /// Returns the account's name. For a second currency, that is one such as "wallet EUR".
    private mutating func openAccount(for holding: Holding, on day: CalendarDay) -> String {
        let isFirstCurrency = usedJournalAccounts.insert(holding.account).inserted
        let suffix = isFirstCurrency ? "" : " " + holding.currency.code
        let name = names.name(for: chart.name(ofAccount: holding.account) + suffix)

        namesByHolding[holding] = name
        accounts.append(
            Account(
                name: name,
                kind: chart.kind(ofAccount: holding.account),
                opening: Money(0, holding.currency),
                openedOn: day
            )
        )
        return name
    }

    private mutating func leaveOut(_ leg: JournalBalancer.Leg, as subject: MoveInNote.Subject) {
        leftOutLegs.append(MoveInNote(place: leg.posting.place, subject: subject))
    }
}
