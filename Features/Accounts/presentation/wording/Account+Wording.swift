import CoreDomain
import CorePresentation

extension Summary {
    /// The feature's line in the menu, such as "3,597.40 USD in 2 accounts".
    init(_ accounts: [Account]) {
        let openAccounts = accounts.count { !$0.isClosed }.counting("account")
        let currencyCount = Set(accounts.map(\.currency)).count

        switch currencyCount {
        case 0:
            self.init("No accounts yet")
        case 1:
            self.init("\(accounts.totalText) in \(openAccounts)")
        default:
            self.init("\(openAccounts) in \(currencyCount) currencies")
        }
    }
}

extension [Account] {
    /// One sum for each currency, such as "80.00 EUR · 3,597.40 USD".
    var totalText: String {
        let totals = Money.totals(of: map(\.balance))
        return totals.map(\.description).joined(separator: " · ")
    }
}
