import CoreDatabase

/// A list stored as one column, with a name on each line, or NULL for none.
struct NamesColumn: SQLConvertible {
    let names: [String]

    init(_ names: [String]) {
        self.names = names
    }

    init?(sqlValue: SQLValue) {
        let text = String(sqlValue: sqlValue) ?? ""
        names = text.utf8.split(separator: UInt8(ascii: "\n")).map { String(Substring($0)) }
    }

    var sqlValue: SQLValue {
        names.isEmpty ? .null : .text(names.joined(separator: "\n"))
    }
}
