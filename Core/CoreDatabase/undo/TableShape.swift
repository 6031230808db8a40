import CoreDomain

/// A table's columns and key, as pieces of SQL.
///
/// SQLite cannot bind names, so they are spliced in. Each comes from the schema, never from a user.
struct TableShape {
    /// A column that is stored, and not generated.
    struct Column {
        let name: String
        let type: String
        /// The column's default, as the SQL that the schema gives for it.
        let defaultValue: String?
        let isInKey: Bool

        /// Stands in as the key of a table that declares none.
        static let rowID = Column(name: "rowid", type: "INTEGER", defaultValue: nil, isInKey: true)

        var quoted: String { "\"\(name)\"" }

        /// The column's value in a JSON copy of a row.
        func value(in copy: String) -> String {
            "json_extract(\(copy), '$.\(quoted)')"
        }

        /// Whether a copy has the column. It lacks one that a later migration added.
        func isPresent(in copy: String) -> String {
            "json_type(\(copy), '$.\(quoted)') IS NOT NULL"
        }

        /// SQLite's JSON rounds a real number to 15 digits, while `quote` keeps it exact.
        func jsonValue(of row: String) -> String {
            let value = "\(row).\(quoted)"
            return type == "REAL" ? "json(nullif(quote(\(value)), 'NULL'))" : value
        }
    }

    let name: String
    let columns: [Column]
    private let keyColumns: [Column]

    init(named name: String, on connection: Connection) throws {
        let declared = try connection.rows("SELECT * FROM pragma_table_info(\(name))") { row in
            try Column(
                name: row["name"],
                type: (row["type"] as String).uppercased(),
                defaultValue: row["dflt_value"],
                isInKey: row["pk"]
            )
        }
        guard !declared.isEmpty else {
            throw Fault.damaged(connection.path, detail: "no table \(name)")
        }

        self.name = name
        columns = declared.contains(where: \.isInKey) ? declared : [.rowID] + declared
        keyColumns = columns.filter(\.isInKey)
    }

    var quoted: String { "\"\(name)\"" }

    /// The key, if it is one integer.
    var idColumn: Column? {
        keyColumns.count == 1 && keyColumns[0].type == "INTEGER" ? keyColumns[0] : nil
    }

    /// A row as a JSON object.
    func copy(of row: String) -> String {
        let pairs = columns.map { column in "'\(column.name)', \(column.jsonValue(of: row))" }
        return "json_object(\(pairs.joined(separator: ", ")))"
    }

    /// A row's key as the log holds it: the value itself, or a JSON array of several.
    func loggedKey(of row: String) -> String {
        keyColumns.count == 1 ? keyList(of: row) : "json_array(\(keyList(of: row)))"
    }

    /// The columns of a row's key, with commas between.
    func keyList(of row: String) -> String {
        keyColumns.map { "\(row).\($0.quoted)" }.joined(separator: ", ")
    }

    /// The same list, taken from a row of `undo_log_rows`.
    var keyListInLog: String {
        guard keyColumns.count > 1 else { return "log.row_key" }
        let parts = keyColumns.indices.map { "json_extract(log.row_key, '$[\($0)]')" }
        return parts.joined(separator: ", ")
    }

    /// The condition that `live` is the row that `log` is about.
    var liveRowMatchesLog: String {
        "(\(keyList(of: "live"))) = (\(keyListInLog))"
    }

    /// The condition that `log` belongs to this table and that step.
    func logBelongs(to step: Int) -> String {
        "log.step = \(step) AND log.source = '\(name)'"
    }
}
