import Foundation

/// Converts the amounts that an OFX file gives in a foreign currency, at the file's own rates.
///
///     <TRNAMT>-50.00<CURRENCY><CURRATE>1.1<CURSYM>EUR   is -55.00 in the statement's currency
///
/// Under `ORIGCURRENCY` the bank has converted the amount already.
enum OFXExchange {
    /// A row without a usable rate keeps its currency, and is then reported as unreadable.
    static func convert(_ statement: inout WrittenStatement, to currency: Currency) {
        var count = 0
        for index in statement.rows.indices {
            let row = statement.rows[index]
            guard CurrencyUnit.rulesOut(currency, unit: row.currency),
                let amount = number(row.signedAmount),
                let rate = number(row.exchangeRate), rate > 0
            else { continue }

            var exact = amount * rate
            var rounded = Decimal()
            NSDecimalRound(&rounded, &exact, currency.decimals, .plain)

            let mark = row.signedAmount.contains(",") ? "," : "."
            statement.rows[index].signedAmount = rounded.description.replacing(".", with: mark)
            statement.rows[index].currency = ""
            count += 1
        }
        if count > 0 {
            statement.warnings.append(.converted(count: count))
        }
    }

    private static func number(_ text: String) -> Decimal? {
        guard text.wholeMatch(of: /[+-]?[0-9]*[.,]?[0-9]+/) != nil else { return nil }
        return Decimal(string: text.replacing(",", with: "."))
    }
}
