import CoreDomain

/// An ISO 4217 currency, or bitcoin.
struct Currency: Hashable, Comparable, Sendable {
    static let standard = Currency(code: "USD", decimals: 2)

    let code: String
    /// How many digits follow the decimal point.
    let decimals: Int

    init(_ typed: String) throws(AccountsError) {
        guard let currency = Currency(code: typed.trimmed.uppercased()) else {
            throw .unknownCurrency(typed)
        }
        self = currency
    }

    init?(code: String) {
        guard let decimals = Self.decimalsByCode[code] else { return nil }
        self.init(code: code, decimals: decimals)
    }

    private init(code: String, decimals: Int) { (self.code, self.decimals) = (code, decimals) }

    static var codes: [String] { decimalsByCode.keys.sorted() }

    /// What may stand beside a typed amount of it, longest first.
    var symbols: [String] {
        ([code] + Self.codesBySymbol.filter { $0.value.contains(code) }.keys).sorted {
            $0.count > $1.count
        }
    }

    static func < (lhs: Self, rhs: Self) -> Bool { lhs.code < rhs.code }

    static let codesBySymbol: [String: [String]] = [
        "€": ["EUR"], "EURO": ["EUR"],
        "£": ["GBP", "EGP", "FKP", "GIP", "SHP", "SSP", "LBP", "SYP"],
        "¥": ["JPY", "CNY"], "円": ["JPY"], "元": ["CNY", "TWD"], "₹": ["INR"], "₩": ["KRW"],
        "₽": ["RUB"],
        "R$": ["BRL"], "US$": ["USD"], "KR": ["SEK", "NOK", "DKK", "ISK"], "KČ": ["CZK"],
        "ZŁ": ["PLN"],
        "FT": ["HUF"], "FR": ["CHF"], "LEI": ["RON", "MDL"], "R": ["ZAR"], "RM": ["MYR"],
        "RP": ["IDR"],
        "RS": ["INR", "PKR", "LKR", "NPR", "MUR"], "TL": ["TRY"],
        "$": codes.filter { $0.hasSuffix("D") }
            + [
                "ARS", "BRL", "CLP", "COP", "CUP", "CVE", "DOP", "MOP", "MXN", "NIO", "TOP", "UYU",
                "WST",
            ],
    ]

    private static let decimalsByCode = Dictionary(
        codesByDecimals.flatMap { decimals, codes in
            codes.utf8.split { $0 <= 32 }.map { (String(decoding: $0, as: UTF8.self), decimals) }
        }
    ) { first, _ in first }

    private static let codesByDecimals = [
        0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF",
        2: """
        AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF CHF CNY
        COP CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL HRK HTG HUF IDR
        ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN
        MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE SOS
        SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD UYU UZS VED VES WST XCD XCG YER ZAR ZMW ZWG
        """,
        3: "BHD IQD JOD KWD LYD OMR TND",
        4: "CLF UYW",
        8: "BTC",
    ]
}
