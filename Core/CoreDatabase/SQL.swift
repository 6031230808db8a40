/// A statement written as a string literal. Every interpolated value is bound, so text can never
/// become SQL.
///
///     let condition: SQL = "author = \(name) AND id IN (\(ids))"
///     let query: SQL = "SELECT title FROM poems WHERE \(sql: condition)"
///
/// SQLite receives `SELECT title FROM poems WHERE author = ? AND id IN (?, ?)`, and the values.
public struct SQL: Sendable, ExpressibleByStringInterpolation, StringInterpolationProtocol {
    private(set) var text = ""
    private(set) var values: [SQLValue] = []

    /// A statement with no values.
    public init(stringLiteral: String) {
        text = stringLiteral
    }

    /// Called by the compiler at the end of a literal with values.
    public init(stringInterpolation: SQL) {
        self = stringInterpolation
    }

    /// Called by the compiler at the start of a literal with values.
    public init(literalCapacity: Int, interpolationCount: Int) {
        text.reserveCapacity(literalCapacity)
    }

    /// Called by the compiler for the text between values.
    public mutating func appendLiteral(_ literal: String) {
        text += literal
    }

    /// Binds a value, or NULL for `nil`.
    public mutating func appendInterpolation(_ value: (some SQLConvertible)?) {
        text += "?"
        values.append(value?.sqlValue ?? .null)
    }

    /// Binds each value of a list, with commas between: `id IN (\(ids))`.
    ///
    /// SQLite takes only so many values in one statement, usually 32,766, and a statement with
    /// more throws a `Fault`. For a list that has no bound, run a `Statement` for each value.
    public mutating func appendInterpolation(_ list: [some SQLConvertible]) {
        text += Self.list(of: "?", count: list.count)
        values += list.map(\.sqlValue)
    }

    /// Inserts a piece of another statement, with its bound values.
    public mutating func appendInterpolation(sql piece: SQL) {
        text += piece.text
        values += piece.values
    }

    /// One text several times, with commas between.
    static func list(of text: String, count: Int) -> String {
        Array(repeating: text, count: count).joined(separator: ", ")
    }
}
