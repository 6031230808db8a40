import CoreDomain

/// A CSV file with the header `Date,Description,Amount`.
func csv(_ rows: String...) -> String {
    csv(rows: rows)
}

func csv(rows: [String]) -> String {
    (["Date,Description,Amount"] + rows).joined(separator: "\n")
}

/// One transaction of an OFX file, on a day of March 2026.
struct OFXRow {
    let text: String

    init(day: Int, _ amount: String, _ name: String, id: String, tags: String = "") {
        let date = "202603\(day.padded(to: 2))"
        text = "<STMTTRN><DTPOSTED>\(date)<TRNAMT>\(amount)<FITID>\(id)<NAME>\(name)\(tags)\n"
    }

    init(day: Int, _ amount: String, _ name: String, id: String, replaces correctedID: String) {
        let tags = "<CORRECTFITID>\(correctedID)<CORRECTACTION>REPLACE"
        self.init(day: day, amount, name, id: id, tags: tags)
    }

    init(day: Int, _ amount: String, _ name: String, id: String, deletes correctedID: String) {
        let tags = "<CORRECTFITID>\(correctedID)<CORRECTACTION>DELETE"
        self.init(day: day, amount, name, id: id, tags: tags)
    }
}

/// An OFX file whose first transaction is on line 2.
func ofx(_ rows: OFXRow..., account: String = "42", after: String = "") -> String {
    """
    <OFX><STMTRS><CURDEF>USD<ACCTID>\(account)<BANKTRANLIST>
    \(rows.map(\.text).joined())</BANKTRANLIST>\(after)</STMTRS></OFX>
    """
}
