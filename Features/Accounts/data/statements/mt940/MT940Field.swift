import CoreDomain
import Foundation

/// One field of an MT940 file. It starts a line with its tag, and runs on until the next tag.
struct MT940Field {
    /// Only these start a field, because a line of text may also start with `:12:`.
    private static let tags: Set<Substring> = [
        "13D", "20", "21", "25", "25P", "28", "28C", "28D", "34F", "60", "60F", "60M", "61", "62",
        "62F", "62M", "64", "65", "86", "90C", "90D", "NS",
    ]
    /// SWIFT's envelope opens the block of fields with this.
    private static let blockStart = "{4:"

    let tag: String
    let line: Int
    private(set) var lines: [String]

    var firstLine: String { lines.firstFilled.trimmed }

    /// The fields of a text, without the headers and envelopes between its statements.
    static func all(in text: String) -> [MT940Field] {
        var fields: [MT940Field] = []
        var isInsideField = false

        for (number, line) in zip(1..., lines(of: text)) {
            if let field = MT940Field(startingWith: line, on: number) {
                fields.append(field)
                isInsideField = true
            } else if endsStatement(line) {
                isInsideField = false
            } else if isInsideField, !line.isEmpty {
                fields[fields.count - 1].lines.append(line)
            }
        }
        return fields
    }

    private init?(startingWith text: String, on line: Int) {
        var start = text.drop { $0 <= " " }
        if start.hasPrefix("{"), let block = start.firstRange(of: Self.blockStart) {
            start = start[block.upperBound...]
        }
        let parts = start.split(separator: ":", maxSplits: 2, omittingEmptySubsequences: false)
        guard parts.count == 3, parts[0].isEmpty, Self.tags.contains(parts[1]) else { return nil }

        tag = String(parts[1])
        self.line = line
        lines = [String(parts[2])]
    }

    /// Old German programs write `@@` for the end of a line.
    private static func lines(of text: String) -> [String] {
        text.components(separatedBy: text.contains("@@:") ? "@@" : "\n")
    }

    private static func endsStatement(_ line: String) -> Bool {
        line.hasPrefix("-}") || (line.hasPrefix("-") && ["-", "-XXX"].contains(line.tidied))
    }
}
