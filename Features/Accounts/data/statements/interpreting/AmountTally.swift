/// What the amounts of a file show about how it writes them, column by column.
struct AmountTally {
    /// The counts for one column.
    struct Column {
        /// How many more amounts prove a decimal point than prove a decimal comma.
        private(set) var pointLead = 0
        private(set) var positiveCount = 0
        private(set) var negativeCount = 0
        private(set) var firstNegativeLine: Int?
        /// The last amount that either mark could read, such as `3.000`.
        private(set) var ambiguousAmount: String?
        /// The directions that words beside the amounts have given.
        private(set) var directions: Set<Direction> = []

        var isMostlyNegative: Bool { negativeCount > positiveCount }

        mutating func add(_ text: String, on line: Int) {
            guard !text.isEmpty, let amount = WrittenAmount(text) else { return }

            if let mark = amount.provenMark {
                pointLead += mark == .point ? 1 : -1
            }
            if amount.isAmbiguous {
                ambiguousAmount = text
            }
            if let direction = amount.direction {
                directions.insert(direction)
            } else if amount.isNegative {
                negativeCount += 1
                firstNegativeLine = firstNegativeLine ?? line
            } else if amount.isPositive {
                positiveCount += 1
            }
        }
    }

    private(set) var signed = Column()
    private(set) var moneyOut = Column()
    private(set) var moneyIn = Column()
    private(set) var fee = Column()
    private var balance = Column()

    init(_ rows: [WrittenStatement.Row]) {
        for row in rows {
            signed.add(row.signedAmount, on: row.line)
            moneyOut.add(row.moneyOut, on: row.line)
            moneyIn.add(row.moneyIn, on: row.line)
            fee.add(row.fee, on: row.line)
            // Balances are only needed while the amounts themselves prove no mark.
            if pointLeadOfAmounts == 0 {
                balance.add(row.balance, on: row.line)
            }
        }
    }

    /// The mark that most amounts prove, or else most fees, or else most balances.
    var provenMark: DecimalMark? {
        let leads = [pointLeadOfAmounts, fee.pointLead, balance.pointLead]
        guard let lead = leads.first(where: { $0 != 0 }) else { return nil }
        return lead > 0 ? .point : .comma
    }

    /// An amount whose value depends on the mark, if there is one.
    var ambiguousAmount: String? {
        [signed, moneyOut, moneyIn, fee].compactMap(\.ambiguousAmount).first
    }

    private var pointLeadOfAmounts: Int {
        signed.pointLead + moneyOut.pointLead + moneyIn.pointLead
    }
}
