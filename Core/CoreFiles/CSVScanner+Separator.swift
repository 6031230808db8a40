extension CSVScanner {
    /// In order of preference: commas are the likeliest to be part of a cell.
    private static let separators = Array("\t;|,".utf8)

    /// Obeys a spreadsheet's `sep=;` line, or else takes the separator that splits the first rows best.
    init(choosingSeparatorFor bytes: [UInt8]) {
        if bytes.starts(with: "sep=".utf8), let named = bytes.dropFirst(4).first,
            Self.separators.contains(named)
        {
            self.init(bytes, separator: named)
            _ = scanRow()
        } else {
            let sample = Array(bytes.prefix(1 << 16))
            let best = Self.separators.map { (separator: $0, fit: Self.fit(of: $0, to: sample)) }
                .max {
                    $0.fit < $1.fit
                }
            self.init(bytes, separator: best?.separator ?? UInt8(ascii: ","))
        }
    }

    /// The right separator gives rows of one width, and leaves few quote marks or other separators in the cells.
    private static func fit(of separator: UInt8, to sample: [UInt8]) -> Double {
        var trial = CSVScanner(sample, separator: separator)
        var (widths, tidiness) = ([Int: Int](), 0.0)
        while trial.line <= 200, case .row(let cells) = trial.scanRow() {
            guard cells.count > 1 else { continue }
            widths[cells.count, default: 0] += 1
            tidiness += Double(cells.count(where: Self.isTidy)) / Double(cells.count)
        }
        return 2 * tidiness + Double(widths.values.max() ?? 0)
    }

    private static func isTidy(_ cell: String) -> Bool {
        let isNumber = !cell.contains(where: \.isLetter) && cell.utf8.count < 20
        return zip(cell.utf8, Array(cell.utf8.dropFirst()) + [0]).allSatisfy { byte, next in
            byte == UInt8(ascii: ",")
                ? isNumber || next == UInt8(ascii: " ")
                : byte != UInt8(ascii: "\"") && !separators.contains(byte)
        }
    }
}
