import CoreDomain
import CoreFiles

/// Gives written books their values, with one order of dates and one decimal mark for them all.
struct WrittenBooksInterpreter {
    /// Why a record is left out.
    private struct Flaw: Error {
        let subject: MoveInNote.Subject
    }

    private(set) var books: ForeignBooks

    private let currency: Currency
    private let mark: DecimalMark
    private let daysByText: [String: CalendarDay]
    private var names = ForeignAccountNames(isCaseSignificant: false)

    init(_ written: WrittenBooks, usualCurrency: Currency, answers: StatementAnswers) {
        let amounts = Self.distinctAmounts(in: written)
        let unit = amounts.lazy.map(\.currencyUnit).first { !$0.isEmpty } ?? ""
        currency = Currency(unit: unit, preferring: usualCurrency) ?? usualCurrency

        var marks = Self.marks(fitting: amounts, in: currency, chosen: answers.decimalMark)
        if let usual = written.usualDecimalMark, marks.contains(usual) {
            marks = [usual]
        }
        mark = marks.first ?? .point

        let dates = Self.distinctDates(in: written)
        let orders = answers.dateOrder.map { [$0] } ?? Self.orders(fitting: Array(dates.values))
        daysByText = dates.compactMapValues { $0.day(in: orders.first ?? .ymd) }

        books = ForeignBooks(source: written.source, notes: written.notes)
        if orders.count > 1 {
            books.ambiguity = Ambiguity(answers: orders.map(StatementAnswer.dateOrder))
        } else if marks.count > 1 {
            books.ambiguity = Ambiguity(answers: marks.map(StatementAnswer.decimalMark))
        }
        if currency.isGuess(for: unit, preferring: usualCurrency) {
            books.note(.currencyGuessed(currency, symbol: unit), at: MoveInNote.Place())
        }
        addRecords(of: written)
    }

    private mutating func addRecords(of written: WrittenBooks) {
        // An account is spelled as its own first record has it, and not as a transfer does.
        for account in written.records.map(\.account).distinct where account.tidied.isVisible {
            _ = names.name(for: account)
        }

        books.records.reserveCapacity(written.records.count)
        var known: Set<String> = []
        for writtenRecord in written.records {
            do {
                let record = try read(writtenRecord)
                books.records.append(record)
                if known.insert(record.account).inserted {
                    openAccount(for: record, statedKind: written.kinds[writtenRecord.account])
                }
            } catch {
                books.note(error.subject, at: MoveInNote.Place(line: writtenRecord.line))
            }
        }
        books.notes += names.notes
    }

    private mutating func openAccount(for record: ForeignRecord, statedKind: Account.Kind?) {
        let kind = statedKind ?? Account.Kind(suggestedBy: record.account)
        books.accounts.append(
            Account(
                name: record.account,
                kind: kind ?? .checking,
                opening: Money(0, currency),
                openedOn: record.date
            )
        )
    }

    private mutating func read(_ written: WrittenBooks.Record) throws(Flaw) -> ForeignRecord {
        guard written.account.tidied.isVisible else { throw Flaw(subject: .missingAccount) }
        guard let date = daysByText[written.date] else {
            throw Flaw(subject: .unreadableDate(written.date))
        }

        guard !written.total.isEmpty || written.parts.contains(where: \.hasAmount) else {
            throw Flaw(subject: .unreadableAmount(""))
        }

        var record = ForeignRecord(
            place: MoveInNote.Place(line: written.line),
            account: names.name(for: written.account),
            date: date,
            payee: written.payee.tidied,
            originalPayee: written.originalPayee.tidied,
            note: written.notes.map(\.tidied).distinct.joiningFilled(with: "; "),
            status: written.status
        )
        record.addTags(written.tags.compactMap(\.tidied.nonBlank))

        var sum: Int128 = 0
        for part in written.parts {
            let amount = try value(of: part.moneyIn) - value(of: part.moneyOut)
            record.parts.append(ForeignRecord.Part(amount: amount, purpose: tidied(part.purpose)))
            sum += Int128(amount)
        }

        guard !written.total.isEmpty else { return record }
        let rest = Int(clamping: Int128(try value(of: written.total)) - sum)
        if rest != 0 {
            record.parts.append(ForeignRecord.Part(amount: rest, purpose: .category(nil)))
            books.note(.splitDoesNotAddUp, at: record.place)
        }
        return record
    }

    private mutating func tidied(_ purpose: ForeignRecord.Purpose) -> ForeignRecord.Purpose {
        let category = purpose.category?.tidied.nonBlank
        switch purpose {
        case .category:
            return .category(category)
        case .openingBalance:
            return .openingBalance(category: category)
        case .transfer(let account, _):
            return .transfer(account: names.name(for: account), category: category)
        case .numberedTransfer, .likelyTransfer:
            return purpose
        }
    }

    private func value(of text: String) throws(Flaw) -> Int {
        guard !text.isEmpty else { return 0 }
        guard let amount = WrittenAmount(text),
            !CurrencyUnit.rulesOut(currency, unit: amount.currencyUnit),
            let units = amount.minorUnits(mark, currency)
        else { throw Flaw(subject: .unreadableAmount(text)) }
        return units
    }

    private static func distinctAmounts(in written: WrittenBooks) -> [WrittenAmount] {
        var seen: Set<String> = []
        var amounts: [WrittenAmount] = []
        for part in written.records.lazy.flatMap(\.parts) {
            for text in [part.moneyIn, part.moneyOut] where seen.insert(text).inserted {
                if let amount = WrittenAmount(text) {
                    amounts.append(amount)
                }
            }
        }
        return amounts
    }

    private static func distinctDates(in written: WrittenBooks) -> [String: WrittenDate] {
        var dates: [String: WrittenDate] = [:]
        for text in Set(written.records.map(\.date)) {
            dates[text] = WrittenDate(text)
        }
        return dates
    }

    /// The marks that read the most amounts. In yen, which have no decimals, `1,250` proves that
    /// the comma groups thousands.
    private static func marks(
        fitting amounts: [WrittenAmount],
        in currency: Currency,
        chosen: DecimalMark?
    ) -> [DecimalMark] {
        if let chosen {
            return [chosen]
        }
        let byPoint = amounts.map { $0.minorUnits(.point, currency) }
        let byComma = amounts.map { $0.minorUnits(.comma, currency) }
        let pointLead = byComma.count { $0 == nil } - byPoint.count { $0 == nil }
        guard pointLead == 0, byPoint != byComma else { return [pointLead < 0 ? .comma : .point] }
        return DecimalMark.allCases
    }

    /// If no order reads every date, the one that reads the most.
    private static func orders(fitting dates: [WrittenDate]) -> [DateOrder] {
        func fitCount(of order: DateOrder) -> Int {
            dates.count { $0.day(in: order) != nil }
        }

        let orders = WrittenDate.orders(fitting: dates)
        guard orders.isEmpty else { return orders }

        let mostFits = DateOrder.allCases.map(fitCount).max()
        return DateOrder.allCases.filter { fitCount(of: $0) == mostFits }
    }
}
