import CoreDomain

extension SyncGap {
    var text: String {
        switch self {
        case .absent(let name):
            return """
                \(name): the server sent nothing for it, so the next sync asks again. If it has \
                gone from the bank, close it.
                """
        case .incomplete(let name, let day, let awaitsOpening):
            let opening = awaitsOpening ? " The opening balance waits until then." : ""
            return """
                \(name): transactions from \(day) on may be missing, so the next sync asks for \
                them again.\(opening)
                """
        case .inexact(let inexact, let name, let currency):
            let lower = Money(inexact.nearestAmounts.lowerBound, currency)
            let upper = Money(inexact.nearestAmounts.upperBound, currency)
            return """
                \(name): \(inexact.writtenAmount) on \(inexact.row.date) (\(inexact.row.payee)) \
                cannot be held exactly in \(currency.code), so it is left out. Add it on that day \
                as \(lower.decimal) or \(upper.decimal), then sync again.
                """
        case .unclearLink(let remoteName, let bankName):
            return """
                \(remoteName) at \(bankName) is left out: the server now names its accounts in \
                another way, and this may be one that you already have. \
                `\(AppName.command) accounts link` says which account is which.
                """
        }
    }
}
