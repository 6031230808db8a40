import CoreDatabase

extension Account.Kind: SQLConvertible {}

extension Transaction.Status: SQLConvertible {}

/// Stored as its code.
extension Currency: SQLConvertible {
    init?(sqlValue: SQLValue) {
        guard let code = String(sqlValue: sqlValue), let currency = Currency(code: code) else {
            return nil
        }
        self = currency
    }

    var sqlValue: SQLValue { .text(code) }
}
