import CoreDomain

/// Finds the two sides of each transfer among foreign records, and gives both one number.
struct ForeignTransferPairer {
    /// One part of a record that is, or may be, a side of a transfer.
    private struct Side {
        let record: Int
        let part: Int
        let date: CalendarDay
        let amount: Int
        let account: String
        /// It is `nil` where the file does not name the other account.
        let otherAccount: String?
    }

    /// The accounts that money leaves and enters.
    private struct Route: Hashable {
        let from: String
        let to: String
    }

    private(set) var records: [ForeignRecord]
    private(set) var notes: [MoveInNote] = []

    private let currencies: [String: Currency]
    private let addsMissingSides: Bool
    /// It counts down, so that it never meets a number that the file gave.
    private var lastNumber = 0

    init(_ foreign: ForeignBooks, addsMissingSides: Bool) {
        let pairs = foreign.accounts.map { account in (account.name, account.currency) }
        currencies = Dictionary(pairs) { first, _ in first }
        records = foreign.records
        self.addsMissingSides = addsMissingSides
    }

    mutating func pairAll() {
        let sides = unnumberedSides()
        pairLikelyTransfers(sides.filter { $0.otherAccount == nil })

        let named = sides.filter { $0.otherAccount != nil }
        let sidesByRoute = Dictionary(grouping: named, by: Self.route)
        for route in named.map(Self.route).distinct {
            pairNamedTransfers(sidesByRoute[route, default: []])
        }
    }

    private func unnumberedSides() -> [Side] {
        var sides: [Side] = []
        for (recordIndex, record) in records.enumerated() {
            for (partIndex, part) in record.parts.enumerated() where part.amount != 0 {
                let otherAccount: String?
                switch part.purpose {
                case .transfer(let account, _):
                    otherAccount = account
                case .likelyTransfer:
                    otherAccount = nil
                case .category, .openingBalance, .numberedTransfer:
                    continue
                }
                sides.append(
                    Side(
                        record: recordIndex,
                        part: partIndex,
                        date: record.date,
                        amount: part.amount,
                        account: record.account,
                        otherAccount: otherAccount
                    )
                )
            }
        }
        return sides
    }

    private mutating func pairLikelyTransfers(_ sides: [Side]) {
        for pair in Self.matching(sides).pairs where pair.left.account != pair.right.account {
            join(pair.left, pair.right)
        }
    }

    /// Takes the sides of one route. Where both accounts have sides left over, these are more
    /// likely written differently than missing, so none is added.
    private mutating func pairNamedTransfers(_ sides: [Side]) {
        let matching = Self.matching(sides)
        for pair in matching.pairs where pair.left.account != pair.right.account {
            noteLostCategory(of: pair.left)
            noteLostCategory(of: pair.right)
            join(pair.left, pair.right)
        }

        let leftOver = matching.unpairedLeft + matching.unpairedRight
        let isOneSided = matching.unpairedLeft.isEmpty || matching.unpairedRight.isEmpty
        for side in leftOver {
            // A payee may have the name of an account, as a shop has that of its own card.
            guard let other = side.otherAccount, category(of: side) == nil else { continue }

            let place = records[side.record].place
            let isMovingIn = other != side.account && currencies[other] == currencies[side.account]
            if addsMissingSides, isOneSided, isMovingIn {
                addOtherSide(of: side, to: other)
                notes.append(MoveInNote(place: place, subject: .otherSideAdded(account: other)))
            } else {
                notes.append(MoveInNote(place: place, subject: .otherSideMissing(account: other)))
            }
        }
    }

    private func category(of side: Side) -> String? {
        records[side.record].parts[side.part].purpose.category
    }

    /// Budget programs give a category to a payment into an account such as a mortgage.
    private mutating func noteLostCategory(of side: Side) {
        guard let category = category(of: side) else { return }
        let place = records[side.record].place
        notes.append(MoveInNote(place: place, subject: .transferLosesCategory(category)))
    }

    private mutating func join(_ first: Side, _ second: Side) {
        lastNumber -= 1
        number(first)
        number(second)
    }

    private mutating func addOtherSide(of side: Side, to account: String) {
        lastNumber -= 1
        number(side)

        let record = records[side.record]
        let part = ForeignRecord.Part(amount: -side.amount, purpose: .numberedTransfer(lastNumber))
        records.append(
            ForeignRecord(
                place: record.place,
                account: account,
                date: record.date,
                payee: record.payee,
                note: record.note,
                status: .uncleared,
                parts: [part]
            )
        )
    }

    private mutating func number(_ side: Side) {
        records[side.record].parts[side.part] = ForeignRecord.Part(
            amount: side.amount,
            purpose: .numberedTransfer(lastNumber)
        )
    }

    private static func route(of side: Side) -> Route {
        let other = side.otherAccount ?? ""
        return side.amount < 0
            ? Route(from: side.account, to: other) : Route(from: other, to: side.account)
    }

    /// Pairs money out with the same money in, on the nearest day.
    private static func matching(_ sides: [Side]) -> Matching<Side, Side> {
        func key(of side: Side) -> MatchKey? {
            MatchKey(date: side.date, amount: abs(side.amount))
        }

        var matching = Matching(sides.filter { $0.amount < 0 }, sides.filter { $0.amount > 0 })
        matching.pair(left: key, right: key)
        matching.pairNearby(left: key, right: key)
        return matching
    }
}
