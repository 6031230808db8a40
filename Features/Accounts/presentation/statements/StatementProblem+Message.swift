import CoreDomain
import CorePresentation

extension StatementProblem {
    var message: String {
        switch self {
        case .question(let question):
            let choices = question.choices.prefix(30).map { choice in
                (["  \(choice.answer.option)"] + choice.previewLines.map { "      \($0)" }).joined(
                    separator: "\n"
                )
            }
            return (["\(question.text) Nothing was imported. Add one of these:"] + choices).joined(
                separator: "\n"
            )
        case .unreadable(let lines):
            let more = lines.count > 10 ? ["  and \((lines.count - 10).grouped) more"] : []
            let remedy =
                "Mend the file, name the right --columns, or leave such lines out with --skip-unreadable."
            return
                (["\(lines.count.counting("line")) cannot be read, so nothing was imported:"]
                + lines.prefix(10).map { "  line \($0.line): \($0.reason.text)" } + more + [remedy])
                .joined(separator: "\n")
        case .otherCurrency(let found, let expected):
            return
                "The statement is in \(found), but the account is in \(expected.code). Choose an account in \(found)."
        case .noTransactions:
            return
                "No transactions were found: no row has a date and an amount. Give a bank's CSV, OFX or QIF file."
        case .tooManyLines(let limit):
            return
                "The statement has more than \(limit.grouped) lines. Export a shorter period at a time."
        case .tooManyColumns(let limit):
            return "The file has more than \(limit) columns. Give a bank's CSV, OFX or QIF file."
        case .invalidAnswer(.columns, let text):
            let roles = ColumnChoice.Role.allCases.map(\.rawValue).joined(separator: ", ")
            return
                "'\(text)' is not a role, or is named twice. Write it as date=1,amount=Net. The roles are \(roles)."
        case .invalidAnswer(_, let text):
            return "'\(text)' is not one of the answers. Choose another."
        case .unknownColumn(let name, let headings):
            let names = zip(1..., headings).map { "\($0) \($1)".trimmed }.joined(separator: ", ")
            return
                "The file has no column '\(name)'. Give --columns a number or a heading: \(names)."
        case .missingColumn(let role):
            return
                "No column looks like the \(role.rawValue). Name it, as in --columns \(role.rawValue)=2."
        case .unknownSourceAccount(let id, let known):
            return
                "The file has no account '\(id)'. Give --source-account one of: \(known.joined(separator: ", "))."
        case .notATransfer:
            return
                "Those cannot be paired. Choose money out and the same money in, neither already a transfer."
        }
    }
}
