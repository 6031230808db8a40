import CoreDomain
import CorePresentation

extension StatementQuestion {
    var text: String {
        switch topic {
        case .encoding:
            "The text makes no sense as it is read. Which encoding is it in?"
        case .sheet:
            "Several sheets have transactions. Which is the statement?"
        case .sourceAccount:
            "The file holds several accounts. Which is this one?"
        case .columns where isAboutCurrency:
            "A column names other currencies. It may be that of the amounts, or of purchases abroad."
        case .words:
            "The file does not show what these words mean for their rows: \(quotedWords)."
        case .balance:
            mismatchText
        case .columns:
            "The file does not show which columns make up the amounts."
        case .moneyOut:
            "The amounts have no signs. Which word marks money out?"
        case .dateOrder:
            "The dates can be read in more than one order."
        case .decimalMark:
            "The amounts do not show whether a point or a comma marks the decimals."
        case .lookalikes:
            """
            \(lookalikes.count.counting("row has", plural: "rows have")) the amount, and nearly \
            the date, of one that came in another format. Are they the same?
            """
        case .signs, nil:
            "The signs may be reversed: purchases should be negative."
        }
    }
}

extension StatementQuestion {
    /// What to do if none of the offered answers is right.
    var advice: String? {
        switch topic {
        case .columns: "If none of these is right, name the columns yourself."
        case .words: "You can also list each word yourself, as out, in, keep or skip."
        case .balance where hasColumns: "If none of these is right, name the columns yourself."
        default: nil
        }
    }

    /// A file of daily statements may differ on many days.
    private var mismatchText: String {
        guard let first = mismatches.first else { return "" }
        guard mismatches.count > 1 else { return first.text }

        let others = (mismatches.count - 1).counting(
            "more balance does",
            plural: "more balances do"
        )
        return "\(first.text) \(others) not add up either."
    }

    private var isAboutCurrency: Bool {
        let currencies = choices.map { choice -> String? in
            guard case .columns(let chosen) = choice.answer else { return nil }
            return chosen.columns[.currency]
        }
        return Set(currencies).count > 1
    }

    /// The words that the answers give different meanings to.
    private var quotedWords: String {
        guard case .words(let first) = choices.first?.answer,
            case .words(let last) = choices.last?.answer
        else { return "" }

        let words = first.words.filter { word in choices.count == 1 || first[word] != last[word] }
        return words.map { "'\($0.excerpt)'" }.joined(separator: ", ")
    }
}

extension WordMeanings {
    fileprivate var label: String {
        let parts = words.compactMap { word in self[word].map { "'\(word.excerpt)' \($0.label)" } }
        return parts.joined(separator: ", ")
    }
}

extension WordMeaning {
    fileprivate var label: String {
        switch self {
        case .moneyOut: "is money out"
        case .moneyIn: "is money in"
        case .kept: "counts"
        case .skipped: "is left out"
        }
    }
}

extension StatementQuestion.Tally {
    var text: String { "In all: \(rowCount.counting("row")), \(total.grouped)" }
}

extension StatementQuestion.Choice {
    var previewLines: [String] {
        guard isPreviewed else { return ["(not previewed, because the file is so long)"] }

        let rows = preview.map { row in "\(row.date)  \(row.amount.grouped)  \(row.payee.excerpt)" }
        return rows + [tally?.text].compactMap(\.self)
    }
}

extension StatementAnswer {
    /// The answer in words.
    var label: String {
        switch self {
        case .encoding(let name): "Encoding \(name)"
        case .sheet(let name): "Sheet \(name)"
        case .sourceAccount(Self.everyAccount): "Every row"
        case .sourceAccount(let id): "Account \(id)"
        case .columns(let choice): "Columns \(choice)"
        case .moneyOut(Self.noWord): "No word marks money out"
        case .moneyOut(let word): "\(word) is money out"
        case .words(let meanings): meanings.label
        case .ignoreBalance: "Import the rows all the same"
        case .dateOrder(.dmy): "Day first"
        case .dateOrder(.mdy): "Month first"
        case .dateOrder(.ymd): "Year first"
        case .decimalMark(let mark): "Decimal \(mark.rawValue)"
        case .invert(true): "Signs reversed"
        case .invert(false): "Signs as written"
        case .lookalikes(.same): "The same: keep the earlier"
        case .lookalikes(.new): "New: keep both"
        case .lookalikes(.newLike(let ids)): "\(ids.count) new, and the rest the same"
        }
    }
}
