extension ArraySlice<String> {
    /// Without blank lines at either end.
    var trimmed: ArraySlice<String> {
        let rest = drop(while: \.isEmpty)
        return rest.dropLast(rest.reversed().prefix(while: \.isEmpty).count)
    }

    /// Without the indentation that every line has.
    var dedented: [String] {
        let margin =
            lazy.filter { !$0.isEmpty }.map { $0.utf8.prefix { $0 == 0x20 || $0 == 0x09 }.count }
            .min() ?? 0
        return margin == 0 ? Array(self) : map { String($0.unicodeScalars.dropFirst(margin)) }
    }
}
