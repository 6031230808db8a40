import CoreDatabase

/// A list as one column: a name on each line, or NULL for none.
struct NamesColumn: SQLConvertible {
    let names: [String]

    init(_ names: [String]) { self.names = names }

    init?(sqlValue: SQLValue) {
        names = String(sqlValue: sqlValue)?.split(separator: "\n").map(String.init) ?? []
    }

    var sqlValue: SQLValue { names.isEmpty ? .null : .text(names.joined(separator: "\n")) }
}
