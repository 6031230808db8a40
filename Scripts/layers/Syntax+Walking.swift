import SwiftSyntax

extension SyntaxProtocol {
    /// The syntax around this piece, from its parent outward.
    var ancestors: [Syntax] {
        Array(sequence(first: Syntax(self), next: \.parent).dropFirst())
    }

    /// All the syntax inside this piece, in the order of the source.
    var descendants: [Syntax] {
        children(viewMode: .sourceAccurate).flatMap { child in [child] + child.descendants }
    }
}

extension StringLiteralExprSyntax {
    /// Stands for an interpolated value in `wording`.
    static let placeholder = "…"

    /// The literal's text: `"Added \(name)"` gives `Added …`.
    var wording: String {
        let parts = segments.map { segment in
            segment.as(StringSegmentSyntax.self)?.content.text ?? Self.placeholder
        }
        return parts.joined()
    }
}
