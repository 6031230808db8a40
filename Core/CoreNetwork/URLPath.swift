import Foundation

/// A path written as a string literal. Every interpolated value is percent-encoded, so text can
/// never become a path.
///
///     let title = "Either/Or"
///     let path: URLPath = "title/\(title)"  // title/Either%2FOr
public struct URLPath: Sendable, ExpressibleByStringInterpolation, StringInterpolationProtocol {
    private(set) var encoded = ""

    /// A path with no values.
    public init(stringLiteral: String) {
        encoded = stringLiteral
    }

    /// Called by the compiler at the end of a literal with values.
    public init(stringInterpolation: URLPath) {
        self = stringInterpolation
    }

    /// Called by the compiler at the start of a literal with values.
    public init(literalCapacity: Int, interpolationCount: Int) {}

    /// Called by the compiler for the text between values.
    public mutating func appendLiteral(_ literal: String) {
        encoded += literal
    }

    /// Adds a value, percent-encoded.
    public mutating func appendInterpolation(_ value: some LosslessStringConvertible) {
        encoded += value.description.percentEncoded
    }

    /// Inserts a piece of another path.
    public mutating func appendInterpolation(path piece: URLPath) {
        encoded += piece.encoded
    }
}

extension String {
    /// The characters that mean nothing special anywhere in a URL. Foundation's own sets also
    /// allow `+` and `;`, which servers take for a space and a separator.
    private static let unreservedCharacters = CharacterSet(
        charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~"
    )

    var percentEncoded: String {
        // Encoding fails only for invalid Unicode, which a Swift string cannot hold.
        addingPercentEncoding(withAllowedCharacters: Self.unreservedCharacters) ?? ""
    }
}
