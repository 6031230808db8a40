/// A value for `--json`. Write an object as a dictionary literal:
///
///     let json: JSON = ["id": note.id, "title": note.title, "due": note.dueDay]
///
/// The keys keep their order, and `nil` becomes `null`.
public struct JSON: Equatable, Sendable, ExpressibleByDictionaryLiteral {
    /// The value on one line.
    public let text: String

    init(text: String) {
        self.text = text
    }

    /// A number, a string, an array or another value that has a JSON form.
    public init(_ value: some JSONConvertible) {
        self = value.json
    }

    /// An object.
    public init(dictionaryLiteral members: (String, any JSONConvertible)...) {
        let written = members.map { key, value in key.json.text + ":" + value.json.text }
        text = "{" + written.joined(separator: ",") + "}"
    }
}

/// A type with a JSON form. Entities conform in `presentation/`.
public protocol JSONConvertible {
    /// What scripts read. Once released, its keys keep their names and meaning.
    var json: JSON { get }
}
