import CoreDatabase

/// A kind is stored as its name.
extension Account.Kind: SQLConvertible {}

/// A status is stored as its name.
extension Transaction.Status: SQLConvertible {}

/// A currency is stored as its code.
extension Currency: SQLConvertible {
    init?(sqlValue: SQLValue) {
        guard let code = String(sqlValue: sqlValue), let currency = Currency(code: code) else {
            return nil
        }
        self = currency
    }

    var sqlValue: SQLValue { .text(code) }
}
