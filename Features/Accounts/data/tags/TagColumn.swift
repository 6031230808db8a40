import CoreDatabase

/// Translates the `tags` column of `transactions`. It has the names with commas between, which no
/// name can contain, or `NULL` for none.
///
///     TagColumn.text(for: ["Holiday", "Tax"])  // "Holiday,Tax"
enum TagColumn {
    static func text(for names: [String]) -> String? {
        names.isEmpty ? nil : names.joined(separator: String(Tag.separator))
    }

    static func names(in text: String?) -> [String] {
        text.map(Tag.names(in:)) ?? []
    }

    /// Holds where the transaction `t` has this tag.
    static func has(_ name: String) -> SQL {
        "t.tags NOT NULL AND instr(',' || t.tags || ',', ',' || \(name) || ',') > 0"
    }
}
