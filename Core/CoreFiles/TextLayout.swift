/// How many bytes a file spends on each code unit, and in which order.
enum TextLayout: Equatable {
    /// UTF-8, Windows-1252 or Mac Roman. A file may be plain ASCII for a gigabyte before it shows
    /// which, so `TextDecoder` decides that as it goes.
    case singleBytes
    case utf16(isBigEndian: Bool)
    case utf32(isBigEndian: Bool)

    /// This much of a file is enough to judge it by.
    private static let sampleSize = 4096

    /// Judges by the start of a file, and fails when that is not text.
    init?(detectingIn bytes: [UInt8]) {
        let sample = bytes.prefix(Self.sampleSize)
        if let marked = Self.layout(byByteOrderMarkOf: sample) {
            self = marked
        } else if let unmarked = Self.utf16(byZerosIn: sample) {
            self = unmarked
        } else if Self.looksBinary(sample) {
            return nil
        } else {
            self = .singleBytes
        }
    }

    /// How many bytes at the end of a piece may be a character that the next piece completes.
    func unfinishedCount(atEndOf bytes: [UInt8]) -> Int {
        switch self {
        case .singleBytes:
            // In UTF-8, a lead byte (11xxxxxx) is followed by up to three others (10xxxxxx).
            let followers = bytes.suffix(3).reversed().prefix(while: UTF8.isContinuation)
            let leadByte = bytes.dropLast(followers.count).last ?? 0
            return leadByte >= 0b1100_0000 ? followers.count + 1 : 0
        case .utf16(let isBigEndian):
            let highByte = bytes.dropLast(isBigEndian ? 1 : 0).last ?? 0
            return UTF16.isLeadSurrogate(UInt16(highByte) << 8) ? 2 : 0
        case .utf32:
            return 0
        }
    }

    private static func layout(byByteOrderMarkOf sample: ArraySlice<UInt8>) -> TextLayout? {
        // UTF-32 comes first, because its little-endian mark starts as UTF-16's does.
        if sample.starts(with: [0xFF, 0xFE, 0, 0]) {
            return .utf32(isBigEndian: false)
        }
        if sample.starts(with: [0, 0, 0xFE, 0xFF]) {
            return .utf32(isBigEndian: true)
        }
        if sample.starts(with: [0xFF, 0xFE]) {
            return .utf16(isBigEndian: false)
        }
        if sample.starts(with: [0xFE, 0xFF]) {
            return .utf16(isBigEndian: true)
        }
        return nil
    }

    /// Without a mark, UTF-16 shows by the zero that is half of each Latin letter:
    ///
    ///     44 00 61 00 74 00 65 00    "Date", little-endian
    private static func utf16(byZerosIn sample: ArraySlice<UInt8>) -> TextLayout? {
        let zeroOffsets = sample.indices.filter { sample[$0] == 0 }
        let evenZeros = zeroOffsets.count { $0.isMultiple(of: 2) }
        let oddZeros = zeroOffsets.count - evenZeros

        // Over half of the characters must be Latin, and the other side may have only a few zeros.
        let isMostlyLatin = max(evenZeros, oddZeros) > sample.count / 4
        let isOneSided = min(evenZeros, oddZeros) <= sample.count / 20
        guard isMostlyLatin, isOneSided else { return nil }

        return .utf16(isBigEndian: evenZeros > oddZeros)
    }

    /// Text may hold a stray control code. A PDF starts as text does, so it is told by its mark.
    private static func looksBinary(_ sample: ArraySlice<UInt8>) -> Bool {
        let mostStrayCodes = 2 + sample.count / 25
        return sample.count(where: isStrayControlCode) > mostStrayCodes
            || sample.starts(with: "%PDF-".utf8)
    }

    /// Leaves out tabs and line ends, and the codes from DOS's end-of-file mark (0x1A) upwards.
    private static func isStrayControlCode(_ byte: UInt8) -> Bool {
        byte < 0x09 || (0x0E..<0x1A).contains(byte)
    }
}
