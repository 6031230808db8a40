import CoreDomain

/// The other party and the purpose in the `:86:` field of an MT940 file.
///
/// Each country structures that field in its own way:
///
///     166?00TRANSFER?20SVWZ+Invoice 7?32Bakery     numbered subfields
///     /NAME/Bakery/REMI/Invoice 7                  codes between slashes
///     SEPA  NAAM: Bakery  OMSCHRIJVING: Invoice 7  labels
///
/// Any other text is all purpose.
struct MT940Text {
    /// A line of this length was broken because it was full, perhaps in the middle of a word.
    private static let fullLineLength = 65
    private static let subfieldMarks = "?~<>^"
    private static let kindSubfield = 0
    private static let nameSubfields = 32...33
    private static let purposeSubfields = [20...29, 60...63]

    private static let sepaKeys = [
        "EREF+", "KREF+", "MREF+", "CRED+", "DEBT+", "COAM+", "OAMT+", "SVWZ+", "ABWA+", "ABWE+",
        "IBAN+", "BIC+",
    ]
    private static let slashKeys = [
        "/NAME/", "/REMI/", "/CNTP/", "/TRTP/", "/IBAN/", "/BIC/", "/EREF/", "/MARF/", "/CSID/",
        "/ORDP/", "/BENM/", "/ADDR/", "/ISDT/", "/RTRN/", "/PREF/", "/PURP/", "/ULTC/", "/ULTD/",
        "/ID/", "/SVCL/", "/ACCW/",
    ]
    private static let labelKeys = [
        "NAAM:", "OMSCHRIJVING:", "IBAN:", "BIC:", "KENMERK:", "MACHTIGING:", "INCASSANT:",
    ]

    private(set) var name = ""
    private(set) var purpose = ""

    init(_ lines: [String]) {
        let unbroken = lines.joined()
        let plain = lines.map { line in line.count == Self.fullLineLength ? line : line + " " }

        if let mark = Self.subfieldMark(of: unbroken) {
            readSubfields(of: unbroken, markedBy: mark)
        } else if unbroken.hasPrefix("/") {
            readSlashedCodes(of: unbroken)
        } else if unbroken.contains("NAAM:") {
            let values = Self.values(after: Self.labelKeys, in: plain.joined())
            name = values["NAAM:", default: ""]
            purpose = values["OMSCHRIJVING:", default: ""]
        }
        if name.isEmpty, purpose.isEmpty {
            purpose = plain.joined().trimmed
        }
    }

    /// The mark follows a code of up to four characters, and two digits follow the mark.
    private static func subfieldMark(of text: String) -> Character? {
        let code = text.prefix { $0.isNumber }
        let rest = text.dropFirst(code.count).drop { $0 == " " }
        guard code.count <= 4, let mark = rest.first, subfieldMarks.contains(mark) else {
            return nil
        }
        return Int(rest.dropFirst().prefix(2)) == nil ? nil : mark
    }

    private mutating func readSubfields(of text: String, markedBy mark: Character) {
        var kind = ""
        var wholePurpose = ""
        for subfield in text.drop(while: { $0 != mark }).split(separator: mark) {
            // A mark that no number follows is part of the text.
            guard let number = Int(subfield.prefix(2)) else {
                wholePurpose += String(mark) + subfield
                continue
            }
            let value = subfield.dropFirst(2)
            if number == Self.kindSubfield {
                kind = String(value)
            } else if Self.nameSubfields.contains(number) {
                name += value
            } else if Self.purposeSubfields.contains(where: { $0.contains(number) }) {
                wholePurpose += value
            }
        }
        let sepaPurpose = Self.values(after: Self.sepaKeys, in: wholePurpose)["SVWZ+", default: ""]
        purpose = [sepaPurpose, wholePurpose.trimmed, kind].firstFilled
    }

    /// `/CNTP/` is followed by an account, a bank, a name and a town.
    private mutating func readSlashedCodes(of text: String) {
        let values = Self.values(after: Self.slashKeys, in: text)
        let party = values["/CNTP/", default: ""]
        let partyFields = party.split(separator: "/", omittingEmptySubsequences: false)
        let partyName = String(partyFields.dropFirst(2).first ?? "")
        name = Self.withoutEndSlashes([values["/NAME/", default: ""], partyName].firstFilled)

        let remittance = values["/REMI/", default: ""]
        purpose = Self.withoutEndSlashes(
            String(remittance.trimmingPrefix("USTD/").trimmingPrefix("STRD/CUR/"))
        )
    }

    /// The text from each key up to the next.
    private static func values(after keys: [String], in text: String) -> [String: String] {
        var values: [String: String] = [:]
        var currentKey = ""
        var rest = text.utf8[...]
        var value: [UInt8] = []

        func finishValue() {
            if values[currentKey] == nil {
                values[currentKey] = String(decoding: value, as: UTF8.self).trimmed
            }
            value = []
        }

        while let byte = rest.first {
            if let key = keys.first(where: { rest.starts(with: $0.utf8) }) {
                finishValue()
                currentKey = key
                rest = rest.dropFirst(key.utf8.count)
            } else {
                value.append(byte)
                rest = rest.dropFirst()
            }
        }
        finishValue()
        return values
    }

    private static func withoutEndSlashes(_ text: String) -> String {
        text.split(separator: "/").joined(separator: "/")
    }
}
