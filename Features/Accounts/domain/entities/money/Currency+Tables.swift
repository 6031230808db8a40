/// The facts about each currency.
extension Currency {
    /// The currencies that each symbol can stand for. Letters are in capitals.
    static let codesBySymbol: [String: [String]] = [
        "$": codesWrittenWithDollarSign,
        "€": ["EUR"],
        "£": ["GBP", "EGP", "FKP", "GIP", "SHP", "SSP", "LBP", "SYP"],
        "¥": ["JPY", "CNY"],
        "円": ["JPY"],
        "元": ["CNY", "TWD"],
        "₹": ["INR"],
        "₩": ["KRW"],
        "₽": ["RUB"],
        "EURO": ["EUR"],
        "FR": ["CHF"],
        "FT": ["HUF"],
        "KČ": ["CZK"],
        "KR": ["SEK", "NOK", "DKK", "ISK"],
        "LEI": ["RON", "MDL"],
        "R": ["ZAR"],
        "R$": ["BRL"],
        "RM": ["MYR"],
        "RP": ["IDR"],
        "RS": ["INR", "PKR", "LKR", "NPR", "MUR"],
        "TL": ["TRY"],
        "US$": ["USD"],
        "ZŁ": ["PLN"],
    ]

    static let decimalsByCode: [String: Int] = {
        var decimalsByCode: [String: Int] = [:]
        for (decimals, codes) in codesByDecimals {
            // Splitting bytes is quicker than splitting characters, and every command waits for it.
            for code in codes.utf8.split(separator: UInt8(ascii: " ")) {
                decimalsByCode[String(decoding: code, as: UTF8.self)] = decimals
            }
        }
        return decimalsByCode
    }()

    /// The code of a dollar ends in D. Pesos and a few others use the sign too.
    private static var codesWrittenWithDollarSign: [String] {
        let dollars = codes.filter { $0.hasSuffix("D") }
        let others = [
            "ARS", "BRL", "CLP", "COP", "CUP", "CVE", "DOP", "MOP", "MXN", "NIO", "TOP", "UYU",
            "WST",
        ]
        return dollars + others
    }

    private static let codesByDecimals = [
        0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF",
        2: """
        AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BRL BSD BTN \
        BWP BYN BZD CAD CDF CHF CNY COP CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD \
        FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL HRK HTG HUF IDR ILS INR IRR JMD KES KGS \
        KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK \
        MXN MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR \
        SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD \
        TWD TZS UAH USD UYU UZS VED VES WST XCD XCG YER ZAR ZMW ZWG
        """,
        3: "BHD IQD JOD KWD LYD OMR TND",
        4: "CLF UYW",
        8: "BTC",
    ]
}
