import CoreDomain
import CorePresentation

extension SkippedLine: JSONConvertible {
    var json: JSON { ["line": line, "reason": reason.text] }
}

extension SkippedLine.Reason {
    var text: String {
        switch self {
        case .header: "the header"
        case .summary: "a total or a balance"
        case .text: "not a transaction"
        case .otherAccount: "belongs to another account"
        case .continuation(let line): "continues line \(line), and is in its note"
        case .notPosted(let word): "not posted (\(word.excerpt))"
        case .notInBalance: "the balance does not count it"
        case .unreadable(let flaw): flaw.text
        }
    }
}

extension SkippedLine.Flaw {
    fileprivate var text: String {
        switch self {
        case .date(""):
            "it has an amount but no date"
        case .date(let cell):
            "'\(cell.excerpt)' is not a date, or not in the order of the others"
        case .amount(""):
            "it has a date but no amount"
        case .amount(let cell):
            "'\(cell.excerpt)' is not an exact amount, written as the others are"
        case .direction(let cell):
            "'\(cell.excerpt)' says neither money in nor money out"
        case .currency(let code):
            "it is in another currency, \(code)"
        case .correction(let word):
            "it corrects another row, but '\(word.excerpt)' is neither REPLACE nor DELETE"
        case .columns:
            "its cells do not line up with the columns"
        case .cutOff:
            "the file is cut off here"
        case .investment:
            "it is an investment, which \(AppName.title) does not keep"
        }
    }
}

extension String {
    /// Enough of a file's text to find it by.
    private static let excerptLength = 40

    /// The start of a file's text, for quoting in a message.
    var excerpt: String {
        count > Self.excerptLength ? "\(prefix(Self.excerptLength))…" : self
    }
}
