import Foundation

/// How a file spells its characters.
enum TextEncoding: Equatable {
    /// UTF-8 where a line is valid as that, and Windows-1252 where it is not: a file may be ASCII for a gigabyte
    /// before it shows which it is.
    case narrow
    /// UTF-16 or UTF-32.
    case wide(unit: Int, isBigEndian: Bool)

    /// Judges by the start of a file, and fails when that is not text.
    init?(detectingIn bytes: [UInt8]) {
        let start = bytes.prefix(4096)
        let zeros = [0, 1].map { parity in
            start.indices.count { $0 % 2 == parity && start[$0] == 0 }
        }
        if start.starts(with: [0xFF, 0xFE, 0, 0]) || start.starts(with: [0, 0, 0xFE, 0xFF]) {
            self = .wide(unit: 4, isBigEndian: start.first == 0)
        } else if start.starts(with: [0xFF, 0xFE]) || start.starts(with: [0xFE, 0xFF]) {
            self = .wide(unit: 2, isBigEndian: start.first == 0xFE)
        } else if max(zeros[0], zeros[1]) > start.count / 4,
            min(zeros[0], zeros[1]) <= start.count / 20
        {
            // Without a mark, UTF-16 shows by the zero that is half of each Latin letter.
            self = .wide(unit: 2, isBigEndian: zeros[0] > zeros[1])
        } else {
            let controls = start.count { $0 < 0x09 || (0x0E..<0x1A).contains($0) }
            guard controls <= 2 + start.count / 25, !start.starts(with: "%PDF-".utf8) else {
                return nil
            }
            self = .narrow
        }
    }

    /// How many bytes at the end may be a character that the next piece completes.
    func unfinished(in bytes: [UInt8]) -> Int {
        switch self {
        case .narrow:
            let following = bytes.suffix(3).reversed().prefix { $0 & 0xC0 == 0x80 }.count
            return bytes.dropLast(following).last ?? 0 >= 0xC0 ? following + 1 : 0
        case .wide(let unit, let isBigEndian):
            let highByte = bytes.dropLast(isBigEndian ? 1 : 0).last ?? 0
            return unit == 2 && highByte & 0xFC == 0xD8 ? 2 : 0
        }
    }

    func utf8(from bytes: [UInt8]) -> [UInt8] {
        guard case .wide(let unit, let isBigEndian) = self else {
            if String(validating: bytes, as: UTF8.self) != nil { return bytes }
            if Self.isMacRoman(bytes) {
                let units = bytes.map { $0 < 0x80 ? UInt16($0) : Self.macRoman[Int($0 - 0x80)] }
                return Array(String(decoding: units, as: UTF16.self).utf8)
            }
            let lines = bytes.split(separator: .lineFeed, omittingEmptySubsequences: false)
                .map { String(validating: $0, as: UTF8.self) ?? Self.windows1252($0) }
            return Array(lines.joined(separator: "\n").utf8)
        }
        let units = stride(from: 0, through: bytes.count - unit, by: unit).map { start in
            (0..<unit).reduce(UInt32(0)) {
                $0 << 8 | UInt32(bytes[start + (isBigEndian ? $1 : unit - 1 - $1)])
            }
        }
        if unit == 4 { return Array(String(decoding: units, as: UTF32.self).utf8) }
        return Array(
            String(decoding: units.map(UInt16.init(truncatingIfNeeded:)), as: UTF16.self).utf8
        )
    }

    /// A spreadsheet's "Macintosh" CSV: lines end in a bare CR, and the accents are where Mac Roman has them.
    private static func isMacRoman(_ bytes: [UInt8]) -> Bool {
        guard
            bytes.count(where: { $0 == .carriageReturn }) > 2
                * bytes.count(where: { $0 == .lineFeed })
        else {
            return false
        }
        // The gap is Windows-1252's quote marks and dashes, and its small letters start at 0xE0.
        let signs: [ClosedRange<UInt8>] = [0x86...0x90, 0x98...0x9F, 0xD0...0xD5]
        return bytes.count { byte in signs.contains { $0.contains(byte) } }
            > bytes.count { $0 >= 0xE0 }
    }

    /// What Mac Roman has from 0x80 on.
    private static let macRoman = Array(
        """
        ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø\
        ¿¡¬√ƒ≈∆«»…\u{A0}ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\u{F8FF}ÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ
        """.utf16
    )

    private static func windows1252(_ bytes: ArraySlice<UInt8>) -> String {
        String(
            decoding: bytes.map { $0 & 0xE0 == 0x80 ? beyondLatin1[Int($0 - 0x80)] : UInt16($0) },
            as: UTF16.self
        )
    }

    /// What Windows-1252 has from 0x80 to 0x9F. Every other byte is its own code point.
    private static let beyondLatin1 = Array("€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ".utf16)
}

extension UInt8 {
    static var lineFeed: UInt8 { 0x0A }
    static var carriageReturn: UInt8 { 0x0D }
}

extension [UInt8] {
    /// `firstIndex(of:)` at the speed of `memchr`, which matters on a gigabyte.
    func position(of byte: UInt8, from start: Int = 0) -> Int? {
        withUnsafeBytes { buffer in
            guard let base = buffer.baseAddress,
                let found = memchr(base + start, Int32(byte), count - start)
            else {
                return nil
            }
            return UnsafeRawPointer(found) - base
        }
    }
}
