import CoreDomain

/// An ISO 4217 currency, or bitcoin.
///
///     try Currency("jpy").decimals  // 0
struct Currency: Hashable, Comparable, Sendable {
    /// The currency of an account that is opened without one.
    static let standard = Currency(code: "USD", decimals: 2)
    /// The currency that synced rates start from.
    static let euro = Currency(code: "EUR", decimals: 2)

    /// Three capital letters, such as "EUR".
    let code: String
    /// How many digits follow the decimal point.
    let decimals: Int

    /// Reads a code as a person types it, in any letter case.
    init(_ typed: String) throws(AccountsError) {
        guard let currency = Currency(code: typed.trimmed.uppercased()) else {
            throw .unknownCurrency(typed)
        }
        self = currency
    }

    /// Takes only an exact code.
    init?(code: String) {
        guard let decimals = Self.decimalsByCode[code] else { return nil }
        self.init(code: code, decimals: decimals)
    }

    private init(code: String, decimals: Int) {
        self.code = code
        self.decimals = decimals
    }

    /// Every known code, sorted.
    static var codes: [String] { decimalsByCode.keys.sorted() }

    /// What may stand beside an amount in this currency. The longest comes first, so that "US$"
    /// is tried before "$".
    var symbols: [String] {
        let ownSymbols = Self.codesBySymbol.filter { _, codes in codes.contains(code) }.keys
        return ([code] + ownSymbols).sorted { first, second in first.count > second.count }
    }

    static func < (lhs: Self, rhs: Self) -> Bool {
        lhs.code < rhs.code
    }
}
