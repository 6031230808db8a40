import CoreFiles

/// Notices text that was decoded in the wrong encoding, and finds the encodings that may be right.
///
/// Text that is not Unicode is first read as Windows-1252. Western words then have an accent here
/// and there, as in `Bäckerei`. Other scripts come out as long runs of them: `³¿¹âÃæ°üµê`.
enum EncodingDoubt {
    /// The encodings that banks use. Those that few texts are valid in come first.
    private static let commonNames = [
        "GBK", "CP932", "CP949", "BIG5", "WINDOWS-1251", "WINDOWS-1253", "WINDOWS-1255",
        "WINDOWS-1256", "CP874", "CP866", "KOI8-R", "WINDOWS-1250", "WINDOWS-1252",
    ]
    /// A file has one encoding, so this much of it shows whether it was read rightly.
    private static let sampleLength = 100_000
    /// Hardly a Western word has this many accented letters in a row.
    private static let shortestStrangeRun = 3
    /// Windows-1252 has these where Shift JIS has the first bytes of its kana.
    private static let strangeSigns = Set("ƒ‚†‡ˆ‰\u{FFFD}".unicodeScalars)
    private static let noBreakSpace: Unicode.Scalar = "\u{A0}"

    /// Whether `text`, which was decoded from `bytes` by a guess, makes no sense.
    static func isNonsense(_ text: [UInt8], decodedFrom bytes: [UInt8]) -> Bool {
        // Only UTF-16 and UTF-32 have zeros, and neither they nor UTF-8 are guesses.
        guard String(validating: bytes, as: UTF8.self) == nil, !bytes.contains(0) else {
            return false
        }

        let sample = String(decoding: text.prefix(sampleLength), as: UTF8.self)
        let runs = sample.unicodeScalars.split { scalar in
            scalar.isASCII || scalar == noBreakSpace
        }
        let strangeRuns = runs.filter { run in
            run.count >= shortestStrangeRun || run.contains(where: strangeSigns.contains)
        }
        return strangeRuns.joined().count * 2 > runs.joined().count
    }

    /// The common encodings in which every one of the bytes has a meaning.
    static func encodings(fitting bytes: [UInt8]) -> [String] {
        commonNames.filter { CharacterEncoding(name: $0)?.decode(bytes) != nil }
    }
}
