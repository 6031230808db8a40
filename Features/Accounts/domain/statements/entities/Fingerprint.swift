import CoreDomain

/// A number that stands for a text's letters and digits, whatever their case and spacing.
struct Fingerprint: RawRepresentable, Hashable, Sendable {
    let rawValue: Int
}

extension Fingerprint {
    init(of text: String) {
        let plain =
            text.utf8.allSatisfy { $0 < 0x80 }
            ? text : text.lowercased().filter { $0.isLetter || $0.isNumber }
        let lower = plain.utf8.lazy.map { (65...90).contains($0) ? $0 + 32 : $0 }
        let kept = lower.filter { $0 >= 0x80 || (97...122).contains($0) || (48...57).contains($0) }
        self.init(rawValue: Int(truncatingIfNeeded: kept.stableHash))
    }
}
