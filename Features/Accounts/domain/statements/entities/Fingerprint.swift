import CoreDomain

/// A number that stands for a text's letters and digits, whatever their case and spacing.
///
///     Fingerprint(of: "BAKERY  #12") == Fingerprint(of: "Bakery 12")  // true
///
/// Fingerprints are stored, so the number for a text must never change.
struct Fingerprint: RawRepresentable, Hashable, Sendable {
    let rawValue: Int
}

extension Fingerprint {
    private static let firstNonASCII: UInt8 = 0x80
    private static let capitals = UInt8(ascii: "A")...UInt8(ascii: "Z")
    private static let smallLetters = UInt8(ascii: "a")...UInt8(ascii: "z")
    private static let digits = UInt8(ascii: "0")...UInt8(ascii: "9")

    init(of text: String) {
        // Most payees are ASCII, whose bytes can be folded without making a new string.
        let isASCII = text.utf8.allSatisfy { $0 < Self.firstNonASCII }
        let plain = isASCII ? text : Self.lettersAndNumbers(of: text)

        let lowercased = plain.utf8.lazy.map { Self.lowercased($0) }
        let kept = lowercased.filter { Self.isKept($0) }
        self.init(rawValue: Int(truncatingIfNeeded: kept.stableHash))
    }

    private static func lettersAndNumbers(of text: String) -> String {
        text.lowercased().filter { character in character.isLetter || character.isNumber }
    }

    private static func lowercased(_ byte: UInt8) -> UInt8 {
        capitals.contains(byte) ? byte - capitals.lowerBound + smallLetters.lowerBound : byte
    }

    private static func isKept(_ byte: UInt8) -> Bool {
        byte >= firstNonASCII || smallLetters.contains(byte) || digits.contains(byte)
    }
}
