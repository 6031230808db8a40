import CoreDomain
import Foundation

/// Turns a journal's entries into the records of its asset and liability accounts.
///
/// The account that an entry moves most money in gets its categories. Each other account that it
/// touches gets a transfer with that one.
struct JournalInterpreter {
    private typealias Leg = JournalBalancer.Leg

    /// What an entry does to one account of the books.
    private struct Movement {
        let leg: Leg
        let account: String
        let amount: Money
    }

    /// One currency of one of the journal's accounts, which becomes one account of the books.
    private struct Holding: Hashable {
        let account: String
        let currency: Currency
    }

    private(set) var books = ForeignBooks(source: .journal)

    private let chart: JournalChart
    private var names = ForeignAccountNames()
    private var namesByHolding: [Holding: String] = [:]
    /// What rounding has left over, which is carried on so that balances stay right.
    private var remainders: [Holding: Decimal] = [:]
    private var transferCount = 0

    init(_ journal: WrittenJournal, usualCurrency: Currency, answers: StatementAnswers) {
        chart = JournalChart(journal)
        var balancer = JournalBalancer(
            journal,
            usualCurrency: usualCurrency,
            chosenMark: answers.decimalMark
        )
        if balancer.needsDecimalMark {
            books.ambiguity = Ambiguity(
                answers: DecimalMark.allCases.map(StatementAnswer.decimalMark)
            )
        }
        for root in chart.unknownRoots {
            books.note(.unknownAccountType(root), at: MoveInNote.Place())
        }

        let entries = journal.entries.sorted { first, second in first.date < second.date }
        for entry in entries where !entry.isUnreadable {
            if let legs = balancer.legs(of: entry) {
                add(entry, legs: legs)
            }
        }
        books.notes += journal.notes + balancer.notes + names.notes
    }

    private mutating func add(_ entry: WrittenJournal.Entry, legs: [Leg]) {
        var movements: [Movement] = []
        var others: [Leg] = []
        for leg in legs {
            let movement = movement(for: leg, on: entry.date)
            if leg.posting.isVirtual {
                addVirtual(leg, movement: movement, in: entry)
            } else if let movement {
                movements.append(movement)
            } else {
                others.append(leg)
            }
        }

        guard let main = mainMovement(among: movements, besides: others) else {
            if !legs.contains(where: {
                $0.posting.isVirtual || chart.holdsMoney($0.posting.account)
            }) {
                books.note(.touchesNoAccount, at: entry.place)
            }
            return
        }
        if isOpening(others) {
            for movement in movements {
                addRecord(of: movement, in: entry, for: .openingBalance)
            }
        } else {
            let mainMovement = movements.remove(at: main)
            addRecords(of: mainMovement, transfers: movements, others: others, in: entry)
        }
    }

    /// Nothing balances `(assets:bank)  $50`, which is a way to write an opening balance.
    private mutating func addVirtual(
        _ leg: Leg,
        movement: Movement?,
        in entry: WrittenJournal.Entry
    ) {
        if let movement {
            addRecord(of: movement, in: entry, for: .openingBalance)
        } else {
            books.note(.virtualPosting(leg.posting.account), at: leg.posting.place)
        }
    }

    /// Equity alone stands against the accounts, and it is not hledger's record of an exchange.
    private func isOpening(_ others: [Leg]) -> Bool {
        let accounts = others.map(\.posting.account)
        let isExchange = accounts.contains { $0.lowercased().contains(/conversion|trading/) }
        return accounts.contains(where: chart.isEquity) && !isExchange
            && accounts.allSatisfy { chart.isEquity($0) || chart.holdsMoney($0) }
    }

    /// The index of the largest movement, preferably in the currency of the categories.
    private func mainMovement(among movements: [Movement], besides others: [Leg]) -> Int? {
        let code = others.first?.weight.commodity
        let inCurrency = movements.indices.filter { movements[$0].amount.currency.code == code }
        let candidates = inCurrency.isEmpty ? Array(movements.indices) : inCurrency
        return candidates.max { first, second in
            movements[first].leg.weight.value.magnitude
                < movements[second].leg.weight.value.magnitude
        }
    }

    private mutating func addRecords(
        of main: Movement,
        transfers: [Movement],
        others: [Leg],
        in entry: WrittenJournal.Entry
    ) {
        var purposes: [ForeignRecord.Purpose] = []
        for transfer in transfers {
            transferCount += 1
            let isOwnAccount = transfer.account == main.account
            let purpose: ForeignRecord.Purpose =
                isOwnAccount ? .category(nil) : .numberedTransfer(transferCount)
            addRecord(of: transfer, in: entry, for: purpose)
            purposes.append(purpose)
        }

        // The two equity postings of an exchange cancel out, and leave only its transfer.
        let spent = others.filter { transfers.isEmpty || !chart.isEquity($0.posting.account) }
        purposes += spent.map { .category(chart.category(for: $0.posting.account)) }

        let amounts = shares(of: main.amount, among: transfers.map(\.leg) + spent)
        var record = record(of: main, in: entry)
        record.parts = zip(amounts, purposes).map { amount, purpose in
            ForeignRecord.Part(amount: amount, purpose: purpose)
        }
        let rest = amounts.reduce(main.amount.minorUnits, &-)
        if rest != 0 || record.parts.isEmpty {
            record.parts.append(ForeignRecord.Part(amount: rest, purpose: .category(nil)))
        }
        books.records.append(record)
    }

    /// What each leg takes of the total. Legs in another currency share what the others leave, in
    /// proportion, and the last leg takes up a cent that rounding has lost.
    private func shares(of total: Money, among legs: [Leg]) -> [Int] {
        let currency = total.currency
        let stated = legs.map { leg in
            [leg.quantity, leg.weight].first { $0.commodity == currency.code }?.value
        }
        let rest = Self.value(of: total) + stated.compactMap(\.self).reduce(0, +)
        let foreignValues = zip(legs, stated).map { leg, value in
            value == nil ? leg.weight.value : 0
        }
        let foreignSum = foreignValues.reduce(0, +)

        var shares = zip(stated, foreignValues).map { value, foreignValue in
            let foreignShare = foreignSum == 0 ? 0 : rest * foreignValue / foreignSum
            return Self.money(value.map { -$0 } ?? foreignShare, in: currency)?.minorUnits ?? 0
        }
        let lost = shares.reduce(total.minorUnits, &-)
        if let last = shares.indices.last, lost.magnitude <= shares.count {
            shares[last] += lost
        }
        return shares
    }

    /// Gives `nil` unless the leg is money in an asset or liability account.
    private mutating func movement(for leg: Leg, on day: CalendarDay) -> Movement? {
        let posting = leg.posting
        guard chart.holdsMoney(posting.account) else { return nil }
        guard let currency = Currency(code: leg.quantity.commodity) else {
            books.note(.commodity(leg.quantity.commodity), at: posting.place)
            return nil
        }

        let holding = Holding(account: posting.account, currency: currency)
        let exact = leg.quantity.value + remainders[holding, default: 0]
        guard let amount = Self.money(exact, in: currency) else {
            books.note(.unreadableAmount(leg.quantity.value.description), at: posting.place)
            return nil
        }
        remainders[holding] = exact - Self.value(of: amount)
        return Movement(leg: leg, account: name(of: holding, firstUsedOn: day), amount: amount)
    }

    /// An account's second currency gets a name such as "wallet EUR".
    private mutating func name(of holding: Holding, firstUsedOn day: CalendarDay) -> String {
        if let name = namesByHolding[holding] {
            return name
        }

        let isSecondCurrency = namesByHolding.keys.contains { $0.account == holding.account }
        let suffix = isSecondCurrency ? " " + holding.currency.code : ""
        let name = names.name(for: chart.name(ofAccount: holding.account) + suffix)
        namesByHolding[holding] = name
        books.accounts.append(
            Account(
                name: name,
                kind: chart.kind(ofAccount: holding.account),
                opening: Money(0, holding.currency),
                openedOn: day
            )
        )
        return name
    }

    private mutating func addRecord(
        of movement: Movement,
        in entry: WrittenJournal.Entry,
        for purpose: ForeignRecord.Purpose
    ) {
        var record = record(of: movement, in: entry)
        record.parts = [ForeignRecord.Part(amount: movement.amount.minorUnits, purpose: purpose)]
        books.records.append(record)
    }

    private func record(of movement: Movement, in entry: WrittenJournal.Entry) -> ForeignRecord {
        let posting = movement.leg.posting
        return ForeignRecord(
            place: entry.place,
            account: movement.account,
            date: posting.date ?? entry.date,
            payee: entry.payee.tidied,
            note: entry.notes.map(\.tidied).joiningFilled(with: "; "),
            status: posting.isCleared ?? entry.isCleared ? .cleared : .uncleared
        )
    }

    /// Rounds as hledger does when it shows a balance. It gives `nil` for too large an amount.
    private static func money(_ value: Decimal, in currency: Currency) -> Money? {
        var exact = value
        var rounded = Decimal()
        NSDecimalRound(&rounded, &exact, currency.decimals, .bankers)
        return try? Money(decimal: rounded.description, currency)
    }

    private static func value(of money: Money) -> Decimal {
        Decimal(money.minorUnits) / pow(10, money.currency.decimals)
    }
}
