extension String {
    /// The columns that printable text takes in a terminal.
    package var cellWidth: Int {
        utf8.allSatisfy { $0 < 0x80 } ? utf8.count : reduce(0) { $0 + $1.cellWidth }
    }
}

extension Character {
    /// Measured here because `wcwidth` depends on the locale, and is wrong for joined and recent emoji.
    package var cellWidth: Int {
        guard let first = unicodeScalars.first else { return 0 }
        if unicodeScalars.count > 1, first.properties.isEmoji, unicodeScalars.contains("\u{FE0F}") {
            return 2
        }
        switch first.value {
        case ..<0xAD, 0xAE..<0x300, 0x2010...0x2027, 0x2500...0x259F: return 1
        case 0x1100...0x115F, 0x2E80...0x303E, 0x3041...0x3096, 0x309B...0xA4CF, 0xA960...0xA97F,
            0xAC00...0xD7A3,
            0xF900...0xFAFF, 0xFE10...0xFE19, 0xFE30...0xFE6F, 0xFF01...0xFF60, 0xFFE0...0xFFE6,
            0x20000...0x3FFFD:
            return 2
        default:
            if first.properties.isEmojiPresentation { return 2 }
            return [.nonspacingMark, .enclosingMark, .format].contains(
                first.properties.generalCategory
            ) ? 0 : 1
        }
    }
}
