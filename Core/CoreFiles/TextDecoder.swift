import CoreDomain
import Foundation

/// Turns the pieces of a file into UTF-8. Bytes that have no meaning become `�`.
struct TextDecoder {
    /// Where Mac Roman has its small accented letters, dashes and quote marks. The gap from 0x91
    /// to 0x97 is left out, because Windows-1252 has its own quote marks and dashes there.
    private static let macRomanSigns: [ClosedRange<UInt8>] = [
        0x86...0x90, 0x98...0x9F, 0xD0...0xD5,
    ]
    /// Where Windows-1252 has its small accented letters.
    private static let windowsSigns: ClosedRange<UInt8> = 0xE0...0xFF

    let layout: TextLayout
    /// Each encoding is loaded when it is first needed, so a UTF-8 file loads none.
    private var encodingsByName: [String: CharacterEncoding] = [:]

    init(layout: TextLayout) {
        self.layout = layout
    }

    mutating func utf8(from bytes: [UInt8]) throws(Fault) -> [UInt8] {
        switch layout {
        case .singleBytes:
            return try utf8(fromSingleBytes: bytes)
        case .utf16(let isBigEndian):
            let utf16 = try encoding(named: isBigEndian ? "UTF-16BE" : "UTF-16LE")
            return utf16.utf8(repairing: bytes[...], unitSize: 2)
        case .utf32(let isBigEndian):
            let utf32 = try encoding(named: isBigEndian ? "UTF-32BE" : "UTF-32LE")
            return utf32.utf8(repairing: bytes[...], unitSize: 4)
        }
    }

    private mutating func utf8(fromSingleBytes bytes: [UInt8]) throws(Fault) -> [UInt8] {
        if Self.isUTF8(bytes[...]) {
            return bytes
        }
        if Self.looksLikeMacRoman(bytes) {
            return try utf8(fromMacRoman: bytes)
        }

        // Two programs may have written to one file, so each line is judged by itself.
        let windows1252 = try encoding(named: "WINDOWS-1252")
        let lines = bytes.split(separator: .lineFeed, omittingEmptySubsequences: false)
        let convertedLines = lines.map { line in
            Self.isUTF8(line) ? line : windows1252.utf8(repairing: line, unitSize: 1)[...]
        }
        return Array(convertedLines.joined(separator: [.lineFeed]))
    }

    private mutating func utf8(fromMacRoman bytes: [UInt8]) throws(Fault) -> [UInt8] {
        let converted = try encoding(named: "MACINTOSH").utf8(repairing: bytes[...], unitSize: 1)

        // Linux's table differs from Apple's in two places: the increment sign and the Apple logo.
        let text = String(decoding: converted, as: UTF8.self)
            .replacingOccurrences(of: "\u{394}", with: "\u{2206}")
            .replacingOccurrences(of: "\u{E01E}", with: "\u{F8FF}")
        return Array(text.utf8)
    }

    private mutating func encoding(named name: String) throws(Fault) -> CharacterEncoding {
        guard let encoding = encodingsByName[name] ?? CharacterEncoding(name: name) else {
            throw .encodingUnavailable(name)
        }
        encodingsByName[name] = encoding
        return encoding
    }

    private static func isUTF8(_ bytes: ArraySlice<UInt8>) -> Bool {
        String(validating: bytes, as: UTF8.self) != nil
    }

    /// In a spreadsheet's "Macintosh" CSV, lines end in a bare carriage return, and the accents
    /// are where Mac Roman has them:
    ///
    ///     43 61 66 8E 0D    "Café"
    private static func looksLikeMacRoman(_ bytes: [UInt8]) -> Bool {
        let carriageReturns = bytes.count { $0 == .carriageReturn }
        let lineFeeds = bytes.count { $0 == .lineFeed }
        guard carriageReturns > 2 * lineFeeds else { return false }

        let macRomanCount = bytes.count { byte in
            macRomanSigns.contains { range in range.contains(byte) }
        }
        return macRomanCount > bytes.count(where: windowsSigns.contains)
    }
}
