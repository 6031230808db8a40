/// The key hints at the bottom of a screen. Those that do not fit are left to the help screen.
struct Footer {
    /// The last two hints lead to help and out, so they stay when there is no room for all.
    private static let essentialCount = 2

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
        return Array(lines.prefix(lineLimit))
    }

    private func wrap(_ hints: ArraySlice<KeyHint>, to width: Int) -> [Text] {
        let gap = Text("  ")
        let gapWidth = gap.width

        var lines: [Text] = []
        for hint in hints {
            let text = Text(hint.keys, .accent) + Text(" \(hint.label)", .muted)
            if let line = lines.last, line.width + gapWidth + text.width <= width {
                lines[lines.count - 1] = line + gap + text
            } else {
                lines.append(text)
            }
        }
        return lines
    }
}
