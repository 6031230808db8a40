import CoreDomain

/// What to do with each row of a statement.
struct MergePlan {
    var newRows: [BankStatement.Row] = []
    /// The rows that the user had entered by hand, each with that transaction.
    var matches: [Matching<BankStatement.Row, TransactionDigest>.Pair] = []
    /// The duplicates of rows from another origin or encoding. Once noted, they need no question.
    var knownFromOtherOrigin: [ImportedRow] = []
    var duplicateCount = 0
    /// How many new rows have the day and amount of an earlier one from the same origin.
    var rewordedCount = 0
    /// The rows that the user must be asked about. If there are any, the rest is not planned.
    var lookalikes: [Lookalike] = []
    /// The earlier transactions whose lookalikes the user said are new.
    var keptApart: Set<Transaction.ID> = []
}

/// Sorts a statement's rows into those that came before, those that the user entered, and new ones.
///
/// Rows pair off one to one, so two equal purchases stay two, and the order of a file does not
/// matter. It only reads.
struct MergePlanner {
    private typealias Duplicates = DuplicateFinder.Duplicates

    let account: Account
    let transactions: any TransactionStore
    let importedRows: any ImportedRowStore

    /// `withdrawn` are earlier rows that the bank has corrected, which no row can repeat.
    func plan(
        for statement: BankStatement,
        withdrawn: Set<ImportedRow>,
        lookalikes answer: Lookalikes?
    ) throws -> MergePlan {
        guard let days = statement.days?.withNearDays else { return MergePlan() }
        let origin = statement.origin
        var plan = MergePlan()

        var earlier = try EarlierRowFinder(importedRows: importedRows)
            .rows(of: account, in: days, for: origin)
        earlier.removeAll(where: withdrawn.contains)
        if statement.hasNamedEncoding {
            earlier = withNewestWordings(earlier)
        }
        var duplicates = DuplicateFinder(statement: statement).duplicates(among: earlier)

        if origin != .export,
            statement.hasNamedEncoding || earlier.contains(where: { $0.origin != origin })
        {
            switch answer {
            case nil:
                plan.lookalikes = try lookalikes(leftBy: duplicates, of: statement)
                guard plan.lookalikes.isEmpty else { return plan }
            case .same?:
                pairLookalikes(in: &duplicates, of: statement)
            case .newLike(let ids)?:
                let asked = try lookalikes(leftBy: duplicates, of: statement)
                plan.keptApart = ids.intersection(asked.map(\.id))
                pairLookalikes(in: &duplicates, of: statement)
                duplicates.unpair { plan.keptApart.contains($0.transactionID) }
            case .new?:
                break
            }
            plan.knownFromOtherOrigin = rowsKnownInOtherWords(in: duplicates, of: statement)
        }

        let unseen = duplicates.unpairedLeft
        plan.duplicateCount = statement.rows.count - unseen.count
        guard !unseen.isEmpty else { return plan }

        let entered = try matchWithEntered(unseen, in: days)
        plan.matches = entered.pairs
        plan.newRows = entered.unpairedLeft
        plan.rewordedCount = rewordedCount(of: plan.newRows, leftBy: duplicates, from: origin)
        return plan
    }

    /// A row that has come both garbled and in the right encoding must count only once.
    private func withNewestWordings(_ rows: [ImportedRow]) -> [ImportedRow] {
        var seen: Set<Transaction.ID> = []
        let newestFirst = rows.reversed().filter { row in
            !row.bankID.isEmpty || seen.insert(row.transactionID).inserted
        }
        return newestFirst.reversed()
    }

    private func lookalikes(
        leftBy duplicates: Duplicates,
        of statement: BankStatement
    ) throws -> [Lookalike] {
        var rest = Matching(duplicates.unpairedLeft, duplicates.unpairedRight)
        pairLookalikes(in: &rest, of: statement)

        return try rest.pairs.map { pair in
            Lookalike(
                id: pair.right.transactionID,
                earlier: try transactions.find(pair.right.transactionID),
                incoming: pair.left.transaction(in: account)
            )
        }
    }

    private func pairLookalikes(in duplicates: inout Duplicates, of statement: BankStatement) {
        // A wrong encoding changes neither the day nor the amount, nor any text in ASCII.
        if statement.hasNamedEncoding {
            duplicates.pair(
                left: { row in row.hasOnlyASCII ? nil : row.dayAndAmount },
                right: \.dayAndAmount
            )
        }
        duplicates.pairNearby(
            left: \.dayAndAmount,
            right: { row in row.origin == statement.origin ? nil : row.dayAndAmount }
        )
    }

    private func rowsKnownInOtherWords(
        in duplicates: Duplicates,
        of statement: BankStatement
    ) -> [ImportedRow] {
        let pairs = duplicates.pairs.filter { pair in
            let wasGarbled =
                statement.hasNamedEncoding && pair.left.bankID.isEmpty
                && pair.left.fingerprint != pair.right.fingerprint
            return wasGarbled || pair.right.origin != statement.origin
        }
        return pairs.map { pair in
            ImportedRow(pair.left, from: statement.origin, transactionID: pair.right.transactionID)
        }
    }

    private func matchWithEntered(
        _ rows: [BankStatement.Row],
        in days: ClosedRange<CalendarDay>
    ) throws -> Matching<BankStatement.Row, TransactionDigest> {
        let entered = try importedRows.transactions(of: account, in: days, imported: false)
        var matching = Matching(rows, entered)
        matching.pair(left: \.wording, right: \.wording)
        matching.pairNearby(left: \.dayAndAmount, right: \.dayAndAmount)
        return matching
    }

    private func rewordedCount(
        of newRows: [BankStatement.Row],
        leftBy duplicates: Duplicates,
        from origin: StatementOrigin
    ) -> Int {
        var alike = Matching(newRows, duplicates.unpairedRight)
        alike.pair(
            left: \.dayAndAmount,
            right: { row in row.origin == origin ? row.dayAndAmount : nil }
        )
        return alike.pairs.count
    }
}

extension BankStatement.Row {
    fileprivate var hasOnlyASCII: Bool {
        [payee, originalPayee, note].allSatisfy { text in
            text.unicodeScalars.allSatisfy(\.isASCII)
        }
    }
}
