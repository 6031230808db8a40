/// A value for `--json`. Write an object as a dictionary literal: its keys keep their order, and `nil` is `null`.
public struct JSON: Equatable, Sendable, ExpressibleByDictionaryLiteral {
    /// The value on one line.
    package let text: String

    init(text: String) { self.text = text }

    /// A number, a string, an array or another value that has a JSON form.
    public init(_ value: some JSONConvertible) { self = value.json }

    /// An object.
    public init(dictionaryLiteral members: (String, any JSONConvertible)...) {
        text = "{" + members.map { $0.json.text + ":" + $1.json.text }.joined(separator: ",") + "}"
    }
}

/// A type with a JSON form. Entities conform in `presentation/`.
public protocol JSONConvertible {
    /// What scripts read. Once released, its keys keep their names and meaning.
    var json: JSON { get }
}
