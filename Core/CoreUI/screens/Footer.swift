/// The key hints at the bottom of a screen. Those that do not fit are left to the help screen.
struct Footer {
    /// The last two hints lead to help and out, so they stay when there is no room for all.
    private static let essentialCount = 2
    private static let gap = 2

    /// The hints, the most important first.
    let hints: [KeyHint]

    func lines(within width: Int, atMost lineLimit: Int) -> [any Element] {
        let essentialHints = hints.suffix(Self.essentialCount)
        var otherHints = hints.dropLast(Self.essentialCount)

        var lines = wrap(otherHints + essentialHints, to: width)
        while lines.count > lineLimit, !otherHints.isEmpty {
            otherHints.removeLast()
            lines = wrap(otherHints + essentialHints, to: width)
        }
        return lines.prefix(lineLimit).map { line in
            HStack(spacing: Self.gap) { line.map(Self.button) }
        }
    }

    private func wrap(_ hints: ArraySlice<KeyHint>, to width: Int) -> [[KeyHint]] {
        var lines: [[KeyHint]] = []
        var usedWidth = 0

        for hint in hints {
            let hintWidth = Self.text(for: hint).width
            if !lines.isEmpty, usedWidth + Self.gap + hintWidth <= width {
                lines[lines.count - 1].append(hint)
                usedWidth += Self.gap + hintWidth
            } else {
                lines.append([hint])
                usedWidth = hintWidth
            }
        }
        return lines
    }

    private static func button(for hint: KeyHint) -> any Element {
        guard let key = hint.key else { return text(for: hint) }
        return Clickable(.key(key)) { text(for: hint) }
    }

    private static func text(for hint: KeyHint) -> Text {
        Text(hint.keys, .accent) + Text(" \(hint.label)", .muted)
    }
}
