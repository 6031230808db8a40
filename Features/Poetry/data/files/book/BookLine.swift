import CoreDomain

/// Reads the printer's marks in one line of a book.
enum BookLine {
    private static let space = UInt8(ascii: " ")
    /// Editions number every fifth or tenth line.
    private static let lineNumberStep = 5

    static func indentation(of line: String) -> Int {
        line.utf8.prefix { byte in byte == space || byte == UInt8(ascii: "\t") }.count
    }

    static func withoutTrailingSpaces(_ line: String) -> String {
        let spaceCount = line.utf8.reversed().prefix(while: " \t".utf8.contains).count
        return spaceCount == 0
            ? line : String(decoding: line.utf8.dropLast(spaceCount), as: UTF8.self)
    }

    /// Whether the line has letters, and none of them is in lower case.
    static func isInCapitals(_ line: some StringProtocol) -> Bool {
        !line.contains(where: \.isLowercase) && line.contains(where: \.isUppercase)
    }

    /// This is true of `*   *   *` and `-----`.
    static func isOrnament(_ line: String) -> Bool {
        line.allSatisfy(" *-=_~.•·—".contains)
    }

    /// Turns `The Kettle . . . . 12` into `The Kettle`. Returns `nil` if there is no such number.
    static func withoutPageNumber(_ line: String) -> String? {
        let bytes = line.utf8
        let digitCount = bytes.reversed().prefix(while: isDigit).count
        guard digitCount > 0 else { return nil }

        let beforeNumber = bytes.dropLast(digitCount)
        let leaderCount = beforeNumber.reversed().prefix(while: " .,_\t".utf8.contains).count
        let text = String(decoding: beforeNumber.dropLast(leaderCount), as: UTF8.self)
        let isSetApart = leaderCount > 1 || beforeNumber.last == UInt8(ascii: "\t")
        return isSetApart && !text.isEmpty ? text : nil
    }

    /// Drops the editor's marks from `The sedge has withered,[2]        10`.
    static func withoutEditorsMarks(_ line: String) -> String {
        withoutFootnoteMarks(withoutLineNumber(line))
    }

    /// Drops `[2]`, `[A]` and `^2`.
    static func withoutFootnoteMarks(_ line: String) -> String {
        guard line.utf8.contains(where: "[^".utf8.contains) else { return line }
        return line.replacing(/\[(?:\d{1,4}|[A-Z]|Pg \d{1,4})\]|\^\d{1,3}/, with: "")
    }

    private static func withoutLineNumber(_ line: String) -> String {
        guard line.utf8.last.map(isDigit) == true, let gap = line.ranges(of: "  ").last else {
            return line
        }

        let verse = line[..<gap.lowerBound]
        let number = Int(line[gap.upperBound...].drop(while: " _".contains))
        guard number?.isMultiple(of: lineNumberStep) == true, !verse.trimmed.isEmpty else {
            return line
        }
        return String(verse)
    }

    private static func isDigit(_ byte: UInt8) -> Bool {
        byte >= UInt8(ascii: "0") && byte <= UInt8(ascii: "9")
    }
}
