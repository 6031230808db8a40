import CoreDomain

/// Reads a note that has a film on each line, and no header, as a table of titles.
///
///     - Alien (1979)
///     - Paris, Texas (1984)
enum TitleList {
    /// Returns `nil` unless most lines end in a year in brackets, which other text does not.
    static func lines(in bytes: [UInt8]) -> [DiaryTable.Line]? {
        let text = String(decoding: bytes, as: UTF8.self)
        let written = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        let bullet = /\s*([-*•]|[0-9]+[.)])\s+/
        let yearAtEnd = /\([0-9]{4}\)$/

        var lines: [DiaryTable.Line] = []
        var datedCount = 0
        for (number, line) in zip(1..., written) {
            let title = line.trimmingPrefix(bullet).trimmed
            guard !title.isEmpty, !title.hasPrefix("# ") else { continue }
            lines.append(DiaryTable.Line(number: number, cells: [title]))
            if title.hasSuffix(")"), title.contains(yearAtEnd) {
                datedCount += 1
            }
        }
        guard datedCount * 2 > lines.count else { return nil }
        return [DiaryTable.Line(number: 0, cells: ["Title"])] + lines
    }
}
