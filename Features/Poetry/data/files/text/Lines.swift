extension ArraySlice<String> {
    /// The lines without blank ones at either end.
    var trimmed: ArraySlice<String> {
        let rest = drop(while: \.isEmpty)
        let trailingBlanks = rest.reversed().prefix(while: \.isEmpty)
        return rest.dropLast(trailingBlanks.count)
    }

    /// The lines without the indentation that all of them share.
    var dedented: [String] {
        let verses = lazy.filter { !$0.isEmpty }
        let margin = verses.map(Self.indentation).min() ?? 0
        guard margin > 0 else { return Array(self) }
        return map { String($0.unicodeScalars.dropFirst(margin)) }
    }

    private static func indentation(of line: String) -> Int {
        line.utf8.prefix { byte in byte == UInt8(ascii: " ") || byte == UInt8(ascii: "\t") }.count
    }
}
