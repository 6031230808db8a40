import CorePresentation

extension SkippedLine.Reason {
    var text: String {
        switch self {
        case .header: "the header"
        case .summary: "a total or a balance"
        case .text: "not a transaction"
        case .otherAccount: "belongs to another account"
        case .continuation(let line): "continues line \(line), and is in its note"
        case .notPosted(let word): "not posted (\(word.prefix(30)))"
        case .unreadable(.date("")): "it has an amount but no date"
        case .unreadable(.date(let text)):
            "'\(text.prefix(40))' is not a date, or not in the order of the others"
        case .unreadable(.amount("")): "it has a date but no amount"
        case .unreadable(.amount(let text)):
            "'\(text.prefix(40))' is not an exact amount, written as the others are"
        case .unreadable(.direction(let text)):
            "'\(text.prefix(40))' says neither money in nor money out"
        case .unreadable(.currency(let code)): "it is in another currency, \(code)"
        case .unreadable(.columns): "its cells do not line up with the columns"
        case .unreadable(.cutOff): "the file is cut off here"
        case .unreadable(.investment): "it is an investment, which Satchel does not keep"
        }
    }
}

extension SkippedLine: JSONConvertible {
    var json: JSON { ["line": line, "reason": reason.text] }
}
