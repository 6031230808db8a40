import CoreDomain

extension StatementQuestion {
    var text: String {
        switch choices.first?.answer.topic {
        case .sourceAccount: "The file holds several accounts. Which is this one?"
        case .columns: "The file does not show which columns make up the amounts."
        case .moneyOut: "The amounts have no signs. Which word marks money out?"
        case .dateOrder: "The dates can be read in more than one order."
        case .decimalMark: "The amounts do not show whether a point or a comma marks the decimals."
        case .signs, nil: "The signs may be reversed: purchases should be negative."
        }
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
        }
    }

    /// What gives this answer on the command line.
    var option: String {
        let isPlain = text.allSatisfy { $0.isLetter || $0.isNumber || "=,-_".contains($0) } && !text.isEmpty
        let value = isPlain ? text : "'\(text.replacing("'", with: "'\\''"))'"
        return switch self {
        case .sourceAccount: "--source-account \(value)"
        case .moneyOut: "--money-out \(value)"
        case .columns: "--columns \(value)"
        case .dateOrder: "--date-order \(value)"
        case .decimalMark: "--decimal-mark \(value)"
        case .invert(let isInverted): isInverted ? "--invert" : "--no-invert"
        }
    }
}
