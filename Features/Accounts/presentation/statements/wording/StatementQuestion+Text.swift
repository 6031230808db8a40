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

extension StatementQuestion.Choice {
    var previewLines: [String] {
        guard isPreviewed else { return ["(not previewed, because the file is so long)"] }
        return preview.map { row in "\(row.date)  \(row.amount.grouped)  \(row.payee.excerpt)" }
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
