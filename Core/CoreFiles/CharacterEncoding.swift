/// A way of writing text as bytes, converted by the system's `iconv`.
///
///     let cyrillic = CharacterEncoding(name: "WINDOWS-1251")
///     cyrillic?.decode([0xC4, 0xE0])  // "Да"
///     cyrillic?.encode("Да")          // [0xC4, 0xE0]
///
/// Making one loads the system's tables, so keep it when there is much to convert.
public struct CharacterEncoding: Sendable {
    private let toUTF8: IconvConverter
    private let fromUTF8: IconvConverter

    /// Takes any name that `iconv -l` lists, and fails for another.
    public init?(name: String) {
        // To `iconv`, an empty name means the encoding of the user's locale.
        guard !name.isEmpty,
            let toUTF8 = IconvConverter(from: name, to: "UTF-8"),
            let fromUTF8 = IconvConverter(from: "UTF-8", to: name)
        else { return nil }

        self.toUTF8 = toUTF8
        self.fromUTF8 = fromUTF8
    }

    /// The text that the bytes spell, or `nil` if any of them has no meaning in this encoding.
    public func decode(_ bytes: some Collection<UInt8>) -> String? {
        guard let utf8 = toUTF8.convert(Array(bytes)) else { return nil }
        return String(decoding: utf8, as: UTF8.self)
    }

    /// The bytes that spell the text, or `nil` if this encoding lacks one of its characters.
    public func encode(_ text: String) -> [UInt8]? {
        fromUTF8.convert(Array(text.utf8))
    }

    /// Converts to UTF-8, with `�` for each code unit that has no meaning.
    func utf8(repairing bytes: ArraySlice<UInt8>, unitSize: Int) -> [UInt8] {
        var utf8: [UInt8] = []
        var rest = bytes
        while true {
            let convertedCount = toUTF8.convert(rest, appendingTo: &utf8)
            rest = rest.dropFirst(convertedCount)
            guard rest.count >= unitSize else { return utf8 }

            utf8 += "\u{FFFD}".utf8
            rest = rest.dropFirst(unitSize)
        }
    }
}
