/// A number that stands for a text's letters and digits, whatever their case and spacing.
struct Fingerprint: RawRepresentable, Hashable, Sendable {
    let rawValue: Int
}

extension Fingerprint {
    /// FNV-1a, because the number is stored and Swift's own hashing differs in every run.
    init(of text: String) {
        var hash: UInt64 = 0xCBF2_9CE4_8422_2325
        let plain = text.utf8.allSatisfy { $0 < 0x80 } ? text : text.lowercased().filter { $0.isLetter || $0.isNumber }
        for byte in plain.utf8 {
            let lower = byte >= 65 && byte <= 90 ? byte + 32 : byte
            guard lower >= 0x80 || lower >= 97 && lower <= 122 || lower >= 48 && lower <= 57 else { continue }
            hash = (hash ^ UInt64(lower)) &* 0x100_0000_01B3
        }
        self.init(rawValue: Int(truncatingIfNeeded: hash))
    }
}
