/// Writes a ZIP archive for a test. Its files are stored as they are, not compressed.
///
///     let bytes = ZipBuilder.archive(of: ["diary.csv": "Date,Name\n"])
public enum ZipBuilder {
    private static let checksumPolynomial: UInt32 = 0xEDB8_8320

    /// The bytes of an archive that holds each text under its path.
    public static func archive(of texts: KeyValuePairs<String, String>) -> [UInt8] {
        var contents: [UInt8] = []
        var directory: [UInt8] = []
        for (path, text) in texts {
            let header = header(path: path, text: text)
            directory += Array("PK\u{1}\u{2}".utf8) + zeros(2) + header + zeros(10)
            directory += field(contents.count, length: 4) + Array(path.utf8)
            contents += Array("PK\u{3}\u{4}".utf8) + header + Array((path + text).utf8)
        }

        var end = Array("PK\u{5}\u{6}".utf8) + zeros(4)
        end += field(texts.count, length: 2) + field(texts.count, length: 2)
        end += field(directory.count, length: 4) + field(contents.count, length: 4) + zeros(2)
        return contents + directory + end
    }

    /// The fields that a file's own header shares with its line in the directory.
    private static func header(path: String, text: String) -> [UInt8] {
        let size = field(text.utf8.count, length: 4)
        var header = zeros(10) + field(checksum(of: text), length: 4)
        header += size + size
        return header + field(path.utf8.count, length: 2) + zeros(2)
    }

    private static func checksum(of text: String) -> Int {
        var remainder = UInt32.max
        for byte in text.utf8 {
            remainder ^= UInt32(byte)
            for _ in 0..<UInt8.bitWidth {
                let isOdd = !remainder.isMultiple(of: 2)
                remainder = (remainder >> 1) ^ (isOdd ? checksumPolynomial : 0)
            }
        }
        return Int(~remainder)
    }

    private static func field(_ value: Int, length: Int) -> [UInt8] {
        (0..<length).map { place in UInt8(truncatingIfNeeded: value >> (8 * place)) }
    }

    private static func zeros(_ count: Int) -> [UInt8] {
        Array(repeating: 0, count: count)
    }
}
