import Foundation

/// A path written as a string literal. Every interpolated value is percent-encoded, so text can never become a path.
public struct URLPath: Sendable, ExpressibleByStringInterpolation, StringInterpolationProtocol {
    private(set) var encoded = ""

    /// A path with no values.
    public init(stringLiteral: String) { encoded = stringLiteral }
    /// Called by the compiler for a literal with values.
    public init(stringInterpolation: URLPath) { self = stringInterpolation }
    /// Called by the compiler for a literal with values.
    public init(literalCapacity: Int, interpolationCount: Int) {}
    /// Called by the compiler for the text between values.
    public mutating func appendLiteral(_ literal: String) { encoded += literal }
    /// Adds a value, encoded.
    public mutating func appendInterpolation(_ value: some LosslessStringConvertible) {
        encoded += value.description.percentEncoded
    }
    /// Inserts a piece of another path.
    public mutating func appendInterpolation(path piece: URLPath) { encoded += piece.encoded }
}

extension String {
    /// Stricter than `URLComponents`, which leaves `+` and `;` for the server to misread.
    var percentEncoded: String {
        utf8.map { byte in
            switch Unicode.Scalar(byte) {
            case "a"..."z", "A"..."Z", "0"..."9", "-", "_", ".", "~": String(Unicode.Scalar(byte))
            default: (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
            }
        }.joined()
    }
}
