import CoreDomain
import CorePresentation

extension StatementProblem {
    /// The formats that are read, as a list for a sentence.
    static let formatNames = "CSV, xlsx, OFX, QIF, CAMT or MT940"

    var message: String {
        switch self {
        case .unreadFormat(let format):
            format.message
        case .damagedWorkbook:
            "The workbook is damaged or too large. Download it again, or save its sheet as CSV."
        case .archiveOfSeveral(let count):
            """
            The ZIP archive holds \(count.counting("file")), and not one statement. Import it as \
            several files, or unpack it.
            """
        case .unknownEncoding(let name):
            "'\(name)' is not an encoding. Give a name that `iconv -l` lists, such as GBK."
        case .unknownSheet(let name, let known):
            """
            The workbook has no sheet '\(name)' with transactions. Give --sheet one of: \
            \(known.joined(separator: ", ")).
            """
        case .otherCurrency(let found, let expected):
            """
            The statement is in \(found), but the account is in \(expected.code). Choose an \
            account in \(found).
            """
        case .noTransactions:
            """
            No transactions were found: no row has a date and an amount. Give a bank's \
            \(Self.formatNames) file.
            """
        case .noRows(let skipped):
            """
            The statement has no rows to import.\(Self.firstReasons(of: skipped)) Check the period \
            that it covers, or name its columns with --columns.
            """
        case .answerFitsNothing(let answer):
            "\(answer.option) fits nothing in the file. Correct it or leave it out."
        case .invalidAnswer(.words, let text):
            """
            '\(text)' gives no word a meaning. Write it as Meno=out;Varaus=skip. The meanings are \
            out, in, keep and skip.
            """
        case .tooManyLines(let limit):
            "The statement has more than \(limit.grouped) lines. Export a shorter period at a time."
        case .tooManyColumns(let limit):
            "The file has more than \(limit) columns. Give a bank's \(Self.formatNames) file."
        case .invalidAnswer(.columns, let text):
            """
            '\(text)' is not a role, or is named twice. Write it as date=1,amount=Net. The roles \
            are \(ColumnRole.names).
            """
        case .invalidAnswer(_, let text):
            "'\(text)' is not one of the answers. Choose another."
        case .unknownColumn(let name, let headings):
            """
            The file has no column '\(name)'. Give --columns a number or a heading: \
            \(Self.numbered(headings)).
            """
        case .missingColumn(let role):
            """
            No column looks like the \(role.rawValue). Name it, as in --columns \(role.rawValue)=2.
            """
        case .unknownSourceAccount(let id, let known):
            """
            The file has no account '\(id)'. Give --source-account one of: \
            \(known.joined(separator: ", ")).
            """
        case .notATransfer:
            """
            Those cannot be paired. Choose money out and the same money in, neither already a \
            transfer.
            """
        }
    }

    /// Enough lines to show what kind of file it is.
    private static let mostReasons = 3

    private static func firstReasons(of skipped: [SkippedLine]) -> String {
        let notable = skipped.filter { $0.reason != .header }.prefix(mostReasons)
        return notable.map { line in " Line \(line.line): \(line.reason.text)." }.joined()
    }

    private static func numbered(_ headings: [String]) -> String {
        let entries = zip(1..., headings).map { number, heading in "\(number) \(heading)".trimmed }
        return entries.joined(separator: ", ")
    }
}

extension ColumnRole {
    /// Every role, as a list for a message.
    static var names: String { allCases.map(\.rawValue).joined(separator: ", ") }
}
