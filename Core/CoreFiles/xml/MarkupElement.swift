import CoreDomain

/// An element of an XML document. Names have no namespace prefix.
///
///     entry["BookgDt", "Dt"]?.text     // "2026-03-01"
///     entry["Amt"]?.attributes["Ccy"]  // "EUR"
public struct MarkupElement: Sendable {
    /// Its tag, such as `Amt`.
    public let name: String
    /// The line on which it starts, counting from 1.
    public let line: Int
    /// The value of each attribute, by its name.
    public let attributes: [String: String]
    /// The text directly inside it, with its white space.
    public internal(set) var text = ""
    /// The elements directly inside it, in order.
    public internal(set) var children: [MarkupElement] = []

    /// The element that these names lead down to, by the first child of each name.
    public subscript(path: String...) -> MarkupElement? {
        descendant(at: path)
    }

    /// The trimmed text of that element, or empty text if there is none.
    public func text(at path: String...) -> String {
        descendant(at: path)?.text.trimmed ?? ""
    }

    /// Every child of that name.
    public func all(_ name: String) -> [MarkupElement] {
        children.filter { $0.name == name }
    }

    private func descendant(at path: [String]) -> MarkupElement? {
        var element = self
        for name in path {
            guard let child = element.children.first(where: { $0.name == name }) else { return nil }
            element = child
        }
        return element
    }
}
