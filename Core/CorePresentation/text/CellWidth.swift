extension String {
    /// The columns that printable text takes in a terminal.
    package var cellWidth: Int {
        let isASCII = utf8.allSatisfy { $0 < 0x80 }
        if isASCII {
            return utf8.count
        }
        return reduce(0) { width, character in width + character.cellWidth }
    }
}

extension Character {
    /// The columns that the character takes: 0, 1 or 2.
    ///
    /// The C library's `wcwidth` depends on the locale, and is wrong for joined and recent emoji.
    package var cellWidth: Int {
        guard let first = unicodeScalars.first else { return 0 }
        if isDrawnAsEmoji(first) {
            return 2
        }
        if first.isCommonNarrow {
            return 1
        }
        if first.isEastAsianWide || first.properties.isEmojiPresentation {
            return 2
        }
        return first.isInvisible ? 0 : 1
    }

    /// A narrow symbol such as ❤ becomes a wide picture when a variation selector follows it.
    private func isDrawnAsEmoji(_ first: Unicode.Scalar) -> Bool {
        let emojiSelector: Unicode.Scalar = "\u{FE0F}"
        return unicodeScalars.count > 1 && first.properties.isEmoji
            && unicodeScalars.contains(emojiSelector)
    }
}

extension Unicode.Scalar {
    /// Most text is in these ranges, and so is spared the slow look-up of Unicode properties.
    fileprivate var isCommonNarrow: Bool {
        switch value {
        case ..<0xAD, 0xAE..<0x300: true  // Latin letters, but not the soft hyphen
        case 0x2010...0x2027: true  // Dashes and quote marks
        case 0x2500...0x259F: true  // Lines and blocks
        default: false
        }
    }

    fileprivate var isEastAsianWide: Bool {
        switch value {
        case 0x1100...0x115F, 0xA960...0xA97F, 0xAC00...0xD7A3: true  // Hangul
        case 0x2E80...0x303E, 0x3041...0x3096, 0x309B...0xA4CF: true  // Kana and ideographs
        case 0xF900...0xFAFF, 0x20000...0x3FFFD: true  // Rarer ideographs
        case 0xFE10...0xFE19, 0xFE30...0xFE6F: true  // Vertical and small forms
        case 0xFF01...0xFF60, 0xFFE0...0xFFE6: true  // Full-width forms
        default: false
        }
    }

    fileprivate var isInvisible: Bool {
        [.nonspacingMark, .enclosingMark, .format].contains(properties.generalCategory)
    }
}
