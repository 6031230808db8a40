extension CSVScanner {
    /// In order of preference when they fit equally well. A comma is the likeliest to be text.
    private static let separators = Array("\t;|,".utf8)

    /// The separator is chosen on the start of the file, so a large file costs no more.
    private static let sampleBytes = 64 * 1024
    private static let sampleLines = 200
    /// Clean cells say more about a separator than equal widths do.
    private static let weightOfCleanCells = 2.0
    /// A longer run of digits and commas is several numbers, not one.
    private static let mostBytesInNumber = 19

    /// Obeys a spreadsheet's `sep=;` line, or else takes the separator that splits the rows best.
    init(choosingSeparatorFor bytes: [UInt8]) {
        guard let declared = Self.declaredSeparator(in: bytes) else {
            self.init(bytes, separator: Self.bestSeparator(for: bytes))
            return
        }

        self.init(bytes, separator: declared)
        // The declaration is not a row of data.
        _ = scanRow()
    }

    private static func declaredSeparator(in bytes: [UInt8]) -> UInt8? {
        let prefix = "sep=".utf8
        guard bytes.starts(with: prefix),
            let declared = bytes.dropFirst(prefix.count).first,
            separators.contains(declared)
        else { return nil }

        return declared
    }

    private static func bestSeparator(for bytes: [UInt8]) -> UInt8 {
        let sample = Array(bytes.prefix(sampleBytes))
        var best = UInt8.comma
        var bestScore = -Double.infinity
        for separator in separators {
            let score = score(of: separator, on: sample)
            if score > bestScore {
                best = separator
                bestScore = score
            }
        }
        return best
    }

    /// The right separator gives rows of one width, and leaves few quote marks or other
    /// separators in the cells. Here, semicolons leave clean cells and commas do not:
    ///
    ///     1.2.2026;Tea, milk, jam;-4,00;10,00
    private static func score(of separator: UInt8, on sample: [UInt8]) -> Double {
        var trial = CSVScanner(sample, separator: separator)
        var rowCountsByWidth: [Int: Int] = [:]
        var cleanliness = 0.0
        while trial.line <= sampleLines, case .row(let cells) = trial.scanRow() {
            guard cells.count > 1 else { continue }
            rowCountsByWidth[cells.count, default: 0] += 1
            cleanliness += Double(cells.count(where: isClean)) / Double(cells.count)
        }

        let rowsOfCommonestWidth = rowCountsByWidth.values.max() ?? 0
        return weightOfCleanCells * cleanliness + Double(rowsOfCommonestWidth)
    }

    /// A clean cell has no quote mark and no separator, except for the comma of a number (`-4,00`)
    /// or of prose (`Tea, milk`).
    private static func isClean(_ cell: String) -> Bool {
        let bytes = Array(cell.utf8)
        let isNumber = bytes.count <= mostBytesInNumber && !cell.contains(where: \.isLetter)

        return bytes.indices.allSatisfy { index in
            let byte = bytes[index]
            guard byte == .comma else { return byte != .quote && !separators.contains(byte) }

            let isBeforeSpace = bytes.dropFirst(index + 1).first == .space
            return isNumber || isBeforeSpace
        }
    }
}
