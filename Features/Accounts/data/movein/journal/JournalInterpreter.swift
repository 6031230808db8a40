import CoreDomain

/// Turns a journal's entries into the records of its asset and liability accounts.
///
///     2026-03-01 Mortgage
///         assets:bank            $-700    bank: -200 to "mortgage", and -500 for "interest"
///         liabilities:mortgage    $200    mortgage: 200 from "bank"
///         expenses:interest       $500
///
/// The account that an entry moves most money in is its main one, and gets its categories. Each
/// other account that it touches gets a transfer with that one.
struct JournalInterpreter {
    private typealias Entry = WrittenJournal.Entry
    private typealias Leg = JournalBalancer.Leg
    private typealias Movement = JournalHoldings.Movement

    /// hledger records an exchange of currencies against equity accounts with such names.
    private static let wordsForExchange = ["conversion", "trading"]

    private(set) var books = ForeignBooks(source: .journal)

    private let chart: JournalChart
    private let comments: JournalComments
    private var holdings: JournalHoldings
    private var transferCount = 0

    init(_ journal: WrittenJournal, usualCurrency: Currency, answers: StatementAnswers) {
        chart = JournalChart(journal)
        comments = JournalComments(journal)
        holdings = JournalHoldings(chart: chart)
        var balancer = JournalBalancer(
            journal,
            usualCurrency: usualCurrency,
            chosenMark: answers.decimalMark
        )

        let oldestFirst = journal.entries.sorted { first, second in first.date < second.date }
        for entry in oldestFirst where !entry.isUnreadable {
            if let legs = balancer.legs(of: entry) {
                add(entry, legs: legs)
            }
        }

        books.accounts = holdings.accounts
        books.notes += journal.notes + chart.notes + balancer.notes + holdings.notes
        if balancer.needsDecimalMark {
            let marks = DecimalMark.allCases.map(StatementAnswer.decimalMark)
            books.ambiguity = Ambiguity(answers: marks)
        }
    }

    private mutating func add(_ entry: Entry, legs: [Leg]) {
        let realLegs = legs.filter { $0.posting.kind == .real }
        let virtualLegs = legs.filter { $0.posting.kind != .real }

        addReal(realLegs, of: entry)
        for leg in virtualLegs {
            addVirtual(leg, of: entry)
        }
        if virtualLegs.isEmpty, !realLegs.contains(where: { chart.holdsMoney($0.posting.account) })
        {
            books.note(.touchesNoAccount, at: entry.place)
        }
    }

    /// Nothing balances `(assets:bank)  $50`, which is a way to write an opening balance.
    private mutating func addVirtual(_ leg: Leg, of entry: Entry) {
        if let movement = holdings.movement(for: leg, on: entry.date) {
            addRecord(of: movement, in: entry, for: .openingBalance(category: nil))
        } else {
            books.note(.virtualPosting(leg.posting.account), at: leg.posting.place)
        }
    }

    private mutating func addReal(_ legs: [Leg], of entry: Entry) {
        var movements: [Movement] = []
        var otherLegs: [Leg] = []
        for leg in legs {
            if let movement = holdings.movement(for: leg, on: entry.date) {
                movements.append(movement)
            } else {
                otherLegs.append(leg)
            }
        }

        if let equity = openingEquity(among: otherLegs) {
            let purpose = ForeignRecord.Purpose.openingBalance(
                category: chart.category(for: equity)
            )
            for movement in movements {
                addRecord(of: movement, in: entry, for: purpose)
            }
        } else if let index = indexOfMain(among: movements, besides: otherLegs) {
            let main = movements.remove(at: index)
            addRecords(of: main, transfers: movements, otherLegs: otherLegs, in: entry)
        }
    }

    /// The equity account of an entry that opens or closes balances, which has no category.
    private func openingEquity(among otherLegs: [Leg]) -> String? {
        let accounts = otherLegs.map(\.posting.account)
        let hasCategory = accounts.contains { account in
            !chart.isEquity(account) && !chart.holdsMoney(account)
        }
        guard !hasCategory else { return nil }

        let isExchange = accounts.contains { account in
            Self.wordsForExchange.contains { account.lowercased().contains($0) }
        }
        return isExchange ? nil : accounts.first(where: chart.isEquity)
    }

    /// The largest movement, preferably in the currency of the categories.
    private func indexOfMain(among movements: [Movement], besides otherLegs: [Leg]) -> Int? {
        let code = otherLegs.first?.weight.commodity
        let inCurrency = movements.indices.filter { movements[$0].amount.currency.code == code }
        let candidates = inCurrency.isEmpty ? Array(movements.indices) : inCurrency
        return candidates.max { first, second in
            movements[first].leg.weight.value.magnitude
                < movements[second].leg.weight.value.magnitude
        }
    }

    // MARK: Records

    /// The main account's record has a part for each transfer, and then one for each category.
    private mutating func addRecords(
        of main: Movement,
        transfers: [Movement],
        otherLegs: [Leg],
        in entry: Entry
    ) {
        // The two equity postings of an exchange cancel out, and leave only its transfer.
        let categoryLegs = otherLegs.filter { leg in
            transfers.isEmpty || !chart.isEquity(leg.posting.account)
        }
        var purposes = transfers.map { addOtherSide($0, of: main, in: entry) }
        purposes += categoryLegs.map { .category(chart.category(for: $0.posting.account)) }

        let shares = JournalShares(total: main.amount, legs: transfers.map(\.leg) + categoryLegs)
        var parts = zip(shares.amounts, purposes).map(ForeignRecord.Part.init)
        let rest = parts.map(\.amount).reduce(main.amount.minorUnits, &-)
        if rest != 0 || parts.isEmpty {
            parts.append(ForeignRecord.Part(amount: rest, purpose: .category(nil)))
        }
        addRecord(of: main, in: entry, parts: parts)
    }

    /// Returns the purpose that both sides have. Two postings to one account are no transfer.
    private mutating func addOtherSide(
        _ side: Movement,
        of main: Movement,
        in entry: Entry
    ) -> ForeignRecord.Purpose {
        transferCount += 1
        let purpose: ForeignRecord.Purpose =
            side.account == main.account ? .category(nil) : .numberedTransfer(transferCount)
        addRecord(of: side, in: entry, for: purpose)
        return purpose
    }

    private mutating func addRecord(
        of movement: Movement,
        in entry: Entry,
        for purpose: ForeignRecord.Purpose
    ) {
        let whole = ForeignRecord.Part(amount: movement.amount.minorUnits, purpose: purpose)
        addRecord(of: movement, in: entry, parts: [whole])
    }

    private mutating func addRecord(
        of movement: Movement,
        in entry: Entry,
        parts: [ForeignRecord.Part]
    ) {
        let posting = movement.leg.posting
        let readings = entry.comments.map { comments.reading(of: $0.tidied) }
        let notes = entry.notes.map(\.tidied) + readings.map(\.note)
        let isCleared = posting.isCleared ?? entry.isCleared

        var record = ForeignRecord(
            place: entry.place,
            account: movement.account,
            date: posting.date ?? entry.date,
            payee: entry.payee.tidied,
            note: notes.joiningFilled(with: "; "),
            status: isCleared ? .cleared : .uncleared,
            parts: parts
        )
        record.addTags(readings.flatMap(\.tags))
        books.records.append(record)
    }
}
