import SwiftSyntax

/// `presentation/` knows no terminal, so that a SwiftUI view could sit on the same view model.
///
///     "Press u to undo."  // Refused.
///     "Enter a name."     // Allowed.
struct TerminalRules {
    private static let terminalTypes = ["Key", "CellWidth"]
    private static let terminalMembers = ["cellWidth"]

    let feature: FeatureSources

    /// The ways in which a hint names a key.
    private let keyHints: [Regex<Substring>] = [
        // "Press x", "press Space" and "Press \(key)".
        #/\b[Pp]ress(?:ing)? (?:\S(?![\w'])|Space|Tab|Enter|Return|Escape)/#,
        // "Esc" and "Ctrl-S", which mean nothing else.
        #/\b(?:Esc\b|[Cc]trl[-+]|Shift-|Backspace)/#,
        // "Enter to save" and "Tab completes", but not "Enter a name" or "Enter this code".
        #/\b(?:Enter|Tab|Space) (?:to\b|(?!this|its|values)[a-z]{2,}s\b)/#,
        // "then Enter" and "with Tab".
        #/\b(?:then|with|or|and) (?:Enter|Tab)\b/#,
    ]

    func violations() -> [Violation] {
        feature.files(in: .presentation).flatMap { file in
            namedKeys(in: file) + terminalNames(in: file)
        }
    }

    private func namedKeys(in file: SourceFile) -> [Violation] {
        let hints = file.all(StringLiteralExprSyntax.self).filter { literal in
            keyHints.contains { literal.wording.contains($0.wordBoundaryKind(.simple)) }
        }
        return hints.map { hint in
            Violation(
                place: file.place(of: hint),
                rule: "presentation/ may not name a key, as in \(hint.wording.quoted).",
                remedy: "Put the fact in the view state, and write the hint in ui/."
            )
        }
    }

    private func terminalNames(in file: SourceFile) -> [Violation] {
        // A feature may have a `Key` of its own, such as the key to a service.
        let ownTypes = Set(feature.files.flatMap(\.declaredNames))
        let types = file.mentions.filter { mention in
            Self.terminalTypes.contains(mention.text) && !ownTypes.contains(mention.text)
        }
        let members = (file.mentions + file.members).filter { name in
            Self.terminalMembers.contains(name.text)
        }

        return (types + members).map { name in
            Violation(
                place: name.place,
                rule: "presentation/ may not name \(name.text), which belongs to the terminal.",
                remedy: "Leave keys, widths and cells to ui/."
            )
        }
    }
}
