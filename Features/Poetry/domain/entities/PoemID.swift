import CoreDomain

/// Ten letters and digits that are worked out from a poem, so it has the same id in every source.
///
/// The text takes part because one poet can have five poems called "Song". Spacing and the case of
/// A to Z do not. Users keep ids, so the calculation must never change.
struct PoemID: Hashable, Sendable {
    /// The fewest characters of an id that a user may type in place of it all.
    static let shortestPrefix = 4

    let text: String
}

extension PoemID {
    /// Crockford's base 32, which leaves out the letters that are easily misread.
    private static let alphabet = Array("0123456789abcdefghjkmnpqrstvwxyz")
    private static let bitsPerCharacter = 5
    private static let length = 10
    /// Multiplying by 2⁶⁴ over the golden ratio spreads every bit of a hash into its top bits.
    private static let mixingFactor: UInt64 = 0x9E37_79B9_7F4A_7C15

    init(title: String, author: String, text: String) {
        // The separator is a control code, so no poem contains it.
        let fields = "\(title)\u{7F}\(author)\u{7F}\(text)"
        let visibleBytes = fields.utf8.lazy.filter { $0 > UInt8(ascii: " ") }
        let hash = visibleBytes.map(Self.lowercased).stableHash
        let foldedHash = hash ^ (hash >> 32)

        var bits = foldedHash &* Self.mixingFactor
        var characters = ""
        for _ in 0..<Self.length {
            let topBits = bits >> (UInt64.bitWidth - Self.bitsPerCharacter)
            characters.append(Self.alphabet[Int(topBits)])
            bits <<= Self.bitsPerCharacter
        }
        self.init(text: characters)
    }

    private static func lowercased(_ byte: UInt8) -> UInt8 {
        let isCapital = byte >= UInt8(ascii: "A") && byte <= UInt8(ascii: "Z")
        return isCapital ? byte - UInt8(ascii: "A") + UInt8(ascii: "a") : byte
    }
}
