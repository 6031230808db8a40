extension ArraySlice<String> {
    /// Without blank lines at either end.
    var trimmed: ArraySlice<String> {
        let rest = drop(while: \.isEmpty)
        return rest.dropLast(rest.reversed().prefix(while: \.isEmpty).count)
    }

    /// Without the indentation that every line has.
    var dedented: [String] {
        let margin = filter { !$0.isEmpty }.map { $0.prefix(while: \.isWhitespace).count }.min() ?? 0
        return map { String($0.dropFirst(margin)) }
    }
}
