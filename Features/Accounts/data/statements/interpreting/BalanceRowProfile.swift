import CoreDomain

/// Notices a first or last row that looks like a balance, where no arithmetic can show that it is.
///
///     01.03.2026; Početno stanje;  820,15
///     14.03.2026; Konzum;           -4,20
///     20.03.2026; HEP Elektra;     -60,00
///
/// Wages and rent can look the same, so the user is asked, and only if the row has several of the marks.
struct BalanceRowProfile {
    /// Many a salary has two marks: it comes on the last day of the month, and has cents.
    private static let fewestMarks = 3
    /// A file's only row is taken for a transaction.
    private static let fewestRows = 2
    /// This many rows show what a file's transactions look like.
    private static let comparedRows = 100
    /// "Balance at start of period" is about the longest label.
    private static let mostWordsInLabel = 5
    /// An amount that is a multiple of this many minor units was likely chosen by someone.
    private static let roundAmount = 100
    /// Below this many minor units, a month's largest row is too often an ordinary purchase.
    private static let smallestLargeAmount = 10_000
    /// An account's number may end in a letter that checks it.
    private static let mostLettersInNumber = 1

    let read: ReadRows

    /// The places of those of the first and the last row that look like balances.
    var suspectEnds: [Int] {
        guard read.rows.count >= Self.fewestRows else { return [] }
        return [0, read.rows.count - 1].filter(looksLikeBalance)
    }

    private func looksLikeBalance(_ place: Int) -> Bool {
        let row = read.rows[place]
        let others = read.rows.dropFirst().dropLast().prefix(Self.comparedRows)
        guard row.amount != 0, !movesBalance(place),
            !others.contains(where: { $0.payee == row.payee })
        else { return false }

        let isAtEdgeOfMonth = row.date.day == 1 || row.date.adding(days: 1).day == 1
        let hasCents = !row.amount.isMultiple(of: Self.roundAmount)
        if isNameless(row) {
            let isLikeBalance = lacksCell(row, filledBy: others) || isAtEdgeOfMonth
            let othersHaveNames = !others.isEmpty && !others.contains(where: isNameless)
            return hasCents && isLikeBalance && othersHaveNames
        }
        guard couldBeLabel(row.payee) else { return false }

        // A purchase at "New Balance" has such a word too.
        if Vocabulary.mentionsBalance(row.payee),
            row.amount > 0 || isAtEdgeOfMonth || isWrittenAsPhrase(row.payee)
                || isLarge(row, among: others)
        {
            return true
        }
        let marks = [
            isAtEdgeOfMonth,
            hasCents,
            row.amount == read.entries[place].balance,
            // Capitals hide a phrase such as "STANJE RAČUNA", but its day and its size still show.
            isWrittenAsPhrase(row.payee)
                || (isAtEdgeOfMonth && row.payee.contains(" ") && isLarge(row, among: others)),
            lacksCell(row, filledBy: others),
        ]
        return marks.count(where: \.self) >= Self.fewestMarks && standsOut(row, among: others)
            && !Vocabulary.regularPayment.match(row.payee)
    }

    /// Whether the row has no text, or only a number such as `01234 056789X`.
    private func isNameless(_ row: BankStatement.Row) -> Bool {
        row.payee.count(where: \.isLetter) <= Self.mostLettersInNumber
            && (row.payee.isEmpty || row.payee.contains(where: \.isNumber))
    }

    /// Whether the amount is of some size, and larger than any that goes out between the ends.
    private func isLarge(
        _ row: BankStatement.Row,
        among others: ArraySlice<BankStatement.Row>
    ) -> Bool {
        let size = abs(row.amount)
        return size >= Self.smallestLargeAmount && others.allSatisfy { -$0.amount < size }
    }

    private func couldBeLabel(_ text: String) -> Bool {
        (1...Self.mostWordsInLabel).contains(CellWords(text).count)
            && !Vocabulary.mentionsKind(text)
            && (!text.contains(where: \.isNumber) || Vocabulary.mentionsBalance(text))
    }

    /// Whether the running balance steps by the row's amount, which shows it to be a transaction.
    private func movesBalance(_ place: Int) -> Bool {
        let before = read.isNewestFirst == true ? place + 1 : place - 1
        guard let balance = read.entries[place].balance else { return false }

        let entry = read.entries[place]
        guard read.entries.indices.contains(before) else { return balance != entry.amount }
        return read.entries[before].balance != balance
    }

    /// "Početno stanje" is a phrase. "ACME LTD" and "Acme Ltd" are names.
    private func isWrittenAsPhrase(_ text: String) -> Bool {
        let hasNoCases = !text.contains(where: \.isCased)
        return hasNoCases
            || (text.contains(" ") && !text.dropFirst().contains(where: \.isUppercase))
    }

    /// A balance has no reference, no kind and no value date.
    private func lacksCell(
        _ row: BankStatement.Row,
        filledBy others: ArraySlice<BankStatement.Row>
    ) -> Bool {
        // Money in leaves the column of debits empty, but it fills as many cells.
        let fewestFilled = others.map(Self.filledCount).min() ?? 0
        return Self.filledCount(of: row) < fewestFilled
    }

    /// Interest also ends a month, but it is small. On many cards, every purchase is positive.
    private func standsOut(
        _ row: BankStatement.Row,
        among others: ArraySlice<BankStatement.Row>
    ) -> Bool {
        guard row.amount > 0 else {
            return isLarge(row, among: others) && others.contains { $0.amount < 0 }
        }
        let smallerCount = others.count { abs($0.amount) < row.amount }
        return smallerCount * 2 >= others.count && others.contains { $0.amount < 0 }
    }

    private static func filledCount(of row: BankStatement.Row) -> Int {
        row.cells.count { !$0.isEmpty }
    }
}
