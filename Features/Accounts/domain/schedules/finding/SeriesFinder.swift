import CoreDomain

/// Sorts an account's transactions into series.
///
/// It parts the transactions by their first word, each part by its second word, and so on, and
/// looks for a series in every part. So it needs to know no bank's prefixes:
///
///     direct debit             no series
///     direct debit thames      monthly
///     direct debit aviva       yearly
///
/// Where the words run out, it tries the amounts and the halves of the month, which finds two
/// subscriptions at one payee and pay that comes twice a month.
struct SeriesFinder {
    /// A price seldom rises by more than this share of the new one: 9.99, then 14.99.
    static let largestRise = 0.35
    /// Series that leave more of their payee's transactions unexplained are picked from among
    /// purchases, where short or weekly ones arise by chance, as from a daily coffee.
    private static let leastShareExplained = 0.75
    private static let fewestRowsAmongPurchases = 5
    /// The two dates of a month are at least this many days apart, so no leeway joins them.
    private static let leastDaysBetweenHalves = 4

    private struct Item {
        let row: Transaction
        let words: [String]
    }

    /// Takes the transactions oldest first.
    func series(in rows: [Transaction]) -> [Series] {
        let moneyIn = rows.filter { $0.amount.minorUnits > 0 }
        let moneyOut = rows.filter { $0.amount.minorUnits < 0 }
        return [moneyIn, moneyOut].flatMap { series(in: items(of: $0), sharingWords: 0) }
    }

    /// A word that only one transaction has is a reference, as in "SPOTIFY PVFKUGHFXF". The other
    /// account of a transfer counts as a last word, because typed transfers all have one payee.
    private func items(of rows: [Transaction]) -> [Item] {
        let texts = rows.map { PayeeWords($0.originalPayee ?? $0.payee).withoutMonths }
        var counts: [String: Int] = [:]
        for word in texts.joined() {
            counts[word, default: 0] += 1
        }
        return zip(rows, texts).map { row, words in
            let repeated = words.filter { counts[$0] != 1 }
            let otherAccount = row.originalPayee == nil ? row.counterpart?.accountName : nil
            return Item(row: row, words: otherAccount.map { repeated + [$0] } ?? repeated)
        }
    }

    private func series(in items: [Item], sharingWords depth: Int) -> [Series] {
        guard items.count > 1 else { return [] }

        let parts = Dictionary(grouping: items) { $0.words.dropFirst(depth).first }
        var found: [Series] = []
        for (word, part) in parts {
            found +=
                word == nil
                ? series(ofOnePayee: part.map(\.row)) : series(in: part, sharingWords: depth + 1)
        }

        // The bank may have changed the end of its text, which parts one series in two.
        guard depth > 0, parts.count > 1, let whole = Series(items.map(\.row)) else { return found }
        return Self.isSplitInVain(found, from: whole) ? [whole] : found
    }

    private func series(ofOnePayee rows: [Transaction]) -> [Series] {
        let byAmount = seriesByAmount(in: rows)
        if let whole = Series(rows), Self.isSplitInVain(byAmount, from: whole) {
            // Three months of twice-monthly pay can also pass for every two weeks.
            let halves = whole.frequency == .twoWeeks ? seriesByHalfOfMonth(in: rows) : []
            let fitsBetter = halves.allSatisfy { $0.rhythm.daysOff <= whole.rhythm.daysOff }
            return !halves.isEmpty && fitsBetter ? halves : [whole]
        }
        let halves = seriesByHalfOfMonth(in: rows)
        return halves.isEmpty ? byAmount : halves
    }

    /// Whether the parts are no more than one series would be: they follow one another, and do not
    /// run side by side.
    private static func isSplitInVain(_ parts: [Series], from whole: Series) -> Bool {
        guard let latest = whole.rows.last?.date else { return true }
        let running = parts.filter { part in part.rhythm.next.map { $0 > latest } ?? false }
        let isSlower = running.allSatisfy { $0.frequency.days > whole.frequency.days }
        let explainedCount = running.map(\.rows.count).reduce(0, +)
        return running.count <= 1 || (isSlower && explainedCount < whole.rows.count)
    }

    // MARK: One payee, several series

    private func seriesByAmount(in rows: [Transaction]) -> [Series] {
        let prices = priceHistories(in: rows)
        let found = prices.flatMap { history -> [(series: Series, rowCount: Int)] in
            let all = Series(history).map { [$0] } ?? seriesByHalfOfMonth(in: history)
            return all.map { (series: $0, rowCount: history.count / all.count) }
        }

        let explainedCount = found.map(\.rowCount).reduce(0, +)
        let isAmongPurchases =
            Double(explainedCount) < Self.leastShareExplained * Double(rows.count)
        return found.map(\.series).filter { series in
            let isSubscription =
                series.frequency.months != nil && !series.varies
                && series.rows.count >= Self.fewestRowsAmongPurchases
            return isSubscription || !isAmongPurchases
        }
    }

    /// Groups the transactions by amount, and joins a price to the one that it took over from:
    /// 9.99 until March, and 10.99 from April on.
    private func priceHistories(in rows: [Transaction]) -> [[Transaction]] {
        let prices = Dictionary(grouping: rows, by: \.amount).values.sorted { first, second in
            (first[0].date, first[0].id) < (second[0].date, second[0].id)
        }

        var histories: [[Transaction]] = []
        // For each day, the places of the histories whose next transaction is due on it.
        var awaiting: [CalendarDay: [Int]] = [:]
        for price in prices {
            let leeway = Recurrence.Frequency.month.leeway.onTime
            let candidates = (-leeway...leeway).flatMap { offset in
                awaiting[price[0].date.adding(days: offset), default: []]
            }
            let earlier = candidates.first { place in
                guard let last = histories[place].last else { return false }
                return last.date.adding(days: leeway) < price[0].date
                    && last.amount.isWithin(Self.largestRise, of: price[0].amount)
            }

            let place = earlier ?? histories.count
            if earlier == nil {
                histories.append([])
            }
            histories[place] += price
            if price.count > 1, let next = Series(histories[place])?.rhythm.next {
                awaiting[next, default: []].append(place)
            }
        }
        return histories
    }

    /// Finds two monthly series whose transactions take turns, as on the 15th and the last day.
    private func seriesByHalfOfMonth(in rows: [Transaction]) -> [Series] {
        let twoYears = 48
        let recent = rows.suffix(twoYears)
        guard let latest = recent.last else { return [] }

        // The latest transaction marks one half: those near its day of the month belong with it.
        let monthly = Recurrence(.month, from: latest.date)
        func daysOff(_ row: Transaction) -> Int {
            monthly.date(at: monthly.nearestIndex(to: row.date))?.days(apartFrom: row.date) ?? 0
        }
        let own = recent.filter { daysOff($0) <= Self.leastDaysBetweenHalves }
        let others = recent.filter { daysOff($0) > Self.leastDaysBetweenHalves }

        let halves = [own, others].compactMap { Series($0) }.filter { $0.frequency == .month }
        return halves.count == 2 ? halves : []
    }
}

extension PayeeWords {
    private static let months: Set<String> = [
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec",
        "january", "february", "march", "april", "june", "july", "august", "september", "october",
        "november", "december",
    ]

    /// "MARCH RENT" and "APRIL RENT" are one payee.
    fileprivate var withoutMonths: [String] {
        words.filter { !Self.months.contains($0) }
    }
}
