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
        self.init(rawValue: Int(truncatingIfNeeded: Self.keptBytes(of: text).stableHash))
    }

    /// The fingerprints that the texts of these would have with more text at their ends.
    static func appending(_ text: String, to fingerprints: [Fingerprint]) -> [Fingerprint] {
        let bytes = keptBytes(of: text)
        return fingerprints.map { fingerprint in
            let hash = bytes.stableHash(after: UInt64(truncatingIfNeeded: fingerprint.rawValue))
            return Fingerprint(rawValue: Int(truncatingIfNeeded: hash))
        }
    }

    private static func keptBytes(of text: String) -> [UInt8] {
        // Most payees are ASCII, whose bytes can be folded without making a new string.
        var plain = text
        let isASCII = plain.withUTF8 { bytes in bytes.allSatisfy { $0 < firstNonASCII } }
        if !isASCII {
            plain = lettersAndNumbers(of: text)
        }
        return plain.withUTF8 { bytes in
            var kept = [UInt8](repeating: 0, count: bytes.count)
            var count = 0
            for byte in bytes where isKept(lowercased(byte)) {
                kept[count] = lowercased(byte)
                count += 1
            }
            kept.removeLast(kept.count - count)
            return kept
        }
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
