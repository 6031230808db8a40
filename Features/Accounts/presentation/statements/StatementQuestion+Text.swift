import CoreDomain
import CorePresentation

extension StatementQuestion {
    var text: String {
        switch choices.first?.answer.topic {
        case .sourceAccount: "The file holds several accounts. Which is this one?"
        case .columns: "The file does not show which columns make up the amounts."
        case .moneyOut: "The amounts have no signs. Which word marks money out?"
        case .dateOrder: "The dates can be read in more than one order."
        case .decimalMark: "The amounts do not show whether a point or a comma marks the decimals."
        case .lookalikes:
            """
            \(lookalikes.count.counting("row has", plural: "rows have")) the amount, and nearly the date, of one that \
            came in another format. Are they the same?
            """
        case .signs, nil: "The signs may be reversed: purchases should be negative."
        }
    }
}

extension StatementQuestion.Choice {
    var previewLines: [String] {
        preview.map { "\($0.date)  \($0.amount.grouped)  \($0.payee.prefix(40))" }
    }
}

extension Option<Lookalikes?> {
    static var lookalikes: Self {
        Option(
            "lookalikes",
            "ANSWER",
            "What rows are that look like ones from another format.",
            Format<Lookalikes>.choice
        )
    }
}

extension StatementAnswer {
    var label: String {
        switch self {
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
        }
    }

    /// What gives this answer on the command line.
    var option: String {
        let isPlain =
            text.allSatisfy { $0.isLetter || $0.isNumber || "=,-_".contains($0) } && !text.isEmpty
        let value = isPlain ? text : "'\(text.replacing("'", with: "'\\''"))'"
        return switch self {
        case .sourceAccount: "--source-account \(value)"
        case .moneyOut: "--money-out \(value)"
        case .columns: "--columns \(value)"
        case .dateOrder: "--date-order \(value)"
        case .decimalMark: "--decimal-mark \(value)"
        case .lookalikes: "--lookalikes \(value)"
        case .invert(let isInverted): isInverted ? "--invert" : "--no-invert"
        }
    }
}
