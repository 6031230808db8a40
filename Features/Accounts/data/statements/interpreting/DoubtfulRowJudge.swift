/// Lets the balances decide whether the rows that are in doubt count, whatever their words say.
///
///     Status     Amount  Balance
///     Completed   -5.50    -5.50
///     Pending      5.50     0.00   counts, because the balance moves
///     Pending     -9.00     0.00   does not
struct DoubtfulRowJudge {
    /// What the arithmetic shows about a row.
    private enum Proof {
        case counts
        case doesNotCount
    }

    /// Why each row that does not count is skipped.
    private(set) var reasonsByLine: [Int: SkippedLine.Reason] = [:]
    /// The unknown statuses that no balance explains. Their rows stay until the user is asked.
    private(set) var unexplainedWords: [String] = []

    /// `statedChange` is the closing balance less the opening one, if the file gives both.
    init(_ read: ReadRows, statedChange: Int?) {
        let doubts = read.doubts
        guard !doubts.isEmpty else { return }

        let overall = Self.proof(by: statedChange, of: read.entries, doubts: doubts)
        let proofs = Self.proofsByRunningBalance(of: read, doubts: doubts)
        let provenToCount = proofs.filter { _, proof in proof == .counts }.keys
        // A word that counts on one row, or that is already noted, needs no further question.
        var seenDoubts = Set(provenToCount.compactMap { doubts[$0] })

        for line in doubts.keys.sorted() {
            guard let doubt = doubts[line] else { continue }

            switch (doubt, proofs[line] ?? overall) {
            case (.noAmount, _):
                let isBalance = proofs[line] == .doesNotCount
                reasonsByLine[line] = isBalance ? .summary : .unreadable(.amount(""))
            case (_, .counts):
                break
            case (.notPosted(let word), _), (.unknownStatus(let word), .doesNotCount):
                reasonsByLine[line] = .notPosted(word)
            case (.unknownStatus(let word), nil):
                if seenDoubts.insert(doubt).inserted {
                    unexplainedWords.append(word)
                }
            }
        }
    }

    /// The closing balance shows whether all the doubtful rows count, or none of them.
    private static func proof(
        by statedChange: Int?,
        of entries: [RunningBalance.Entry],
        doubts: [Int: WrittenStatement.Doubt]
    ) -> Proof? {
        let certain = entries.filter { doubts[$0.line] == nil }
        guard let statedChange, certain.sum != entries.sum else { return nil }

        if statedChange.magnitude == certain.sum.magnitude {
            return .doesNotCount
        }
        return statedChange.magnitude == entries.sum.magnitude ? .counts : nil
    }

    private static func proofsByRunningBalance(
        of read: ReadRows,
        doubts: [Int: WrittenStatement.Doubt]
    ) -> [Int: Proof] {
        let withAll = RunningBalance(read.entries)
        let withCertain = RunningBalance(read.entries.filter { doubts[$0.line] == nil })
        let better = withAll.agreementCount > withCertain.agreementCount ? withAll : withCertain
        let isNewestFirst = read.isNewestFirst ?? better.isNewestFirst

        var proofs: [Int: Proof] = [:]
        var before: Int?
        // The doubtful rows that have no balance are judged by the next row that has one.
        var waiting: [RunningBalance.Entry] = []

        for entry in isNewestFirst ? read.entries.reversed() : read.entries {
            let change = better.movesAgainstAmounts ? -entry.amount : entry.amount
            guard let doubt = doubts[entry.line] else {
                let expected = before.map { $0 &+ change }
                if let balance = entry.balance {
                    if balance == expected, waiting.sum != 0 {
                        for passedOver in waiting {
                            proofs[passedOver.line] = .doesNotCount
                        }
                    }
                    waiting = []
                }
                before = entry.balance ?? expected
                continue
            }
            guard let balance = entry.balance else {
                waiting.append(entry)
                continue
            }

            if balance == before || (doubt == .noAmount && before == nil) {
                proofs[entry.line] = .doesNotCount
                before = balance
            } else if balance == (before ?? 0) &+ change {
                proofs[entry.line] = .counts
                before = balance
            }
        }
        return proofs
    }
}
