import CoreFiles
import Foundation

extension String {
    private static let escapeByte: UInt8 = 0x1B
    /// A no-break space ends in this byte.
    private static let noBreakSpaceByte: UInt8 = 0xA0
    /// Combining accents, and all characters after them, start with this byte or a higher one.
    private static let firstAccentByte: UInt8 = 0xCC

    /// The text with accents composed, spaces plain and colour codes gone, so that a poem has one
    /// id however it was saved.
    ///
    /// Each step is slow, so it is taken only where a quick look shows that it may be needed.
    var normalized: String {
        let mayNeedWork = utf8.contains { byte in
            byte == Self.escapeByte || byte == Self.noBreakSpaceByte || byte >= Self.firstAccentByte
        }
        guard mayNeedWork else { return self }

        var text = self
        if unicodeScalars.contains(where: Self.mayCompose) {
            text = text.precomposedStringWithCanonicalMapping
        }
        if unicodeScalars.contains("\u{A0}") {
            text = String(text.map { character in character == "\u{A0}" ? " " : character })
        }
        return text.withoutTerminalCodes
    }

    private static func mayCompose(_ scalar: Unicode.Scalar) -> Bool {
        let isDashOrQuotationMark = scalar >= "\u{2010}" && scalar <= "\u{2027}"
        return scalar >= "\u{300}" && !isDashOrQuotationMark
    }
}
