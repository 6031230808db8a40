import CoreFiles

/// The parts that CAMT's entries and balances have in common.
extension MarkupElement {
    private static let dayLength = "2026-03-01".count

    var isDebit: Bool { text(at: "CdtDbtInd") == "DBIT" }

    var currency: String { self["Amt"]?.attributes["Ccy"] ?? "" }

    /// The standard allows `.6` and `6.`, and any number of zeros at either end.
    var signedAmount: String {
        var digits = Substring(text(at: "Amt"))
        guard !digits.isEmpty else { return "" }

        while digits.contains("."), digits.last == "0" || digits.last == "." {
            digits.removeLast()
        }
        digits = digits.drop { $0 == "0" }
        let hasWholeUnits = digits.first != nil && digits.first != "."
        return (isDebit ? "-" : "") + (hasWholeUnits ? "" : "0") + digits
    }

    /// The day as it is written, without any time or zone.
    func day(in name: String) -> String {
        let written = [text(at: name, "Dt"), text(at: name, "DtTm")].firstFilled
        return String(written.prefix(Self.dayLength))
    }
}
