import CoreDomain

/// A value written out with one line for each plain value inside it, so that two can be compared.
///
///     notes.items[0].title: "Ferns"
///     notes.selection: 0
///
/// The trace and `TestStore` show changes of state this way.
package struct StateDump {
    /// What stands in place of a `Confidential` value.
    static let hidden = "<hidden>"

    package private(set) var lines: [String] = []

    package init(_ value: some Sendable) {
        add(value, at: "")
    }

    /// The lines that only the other dump has, after a `-`, and then those that only this one has,
    /// after a `+`.
    package func differences(from old: StateDump) -> [String] {
        let oldLines = Set(old.lines)
        let newLines = Set(lines)
        let removed = old.lines.filter { !newLines.contains($0) }
        let added = lines.filter { !oldLines.contains($0) }
        return removed.map { "- \($0)" } + added.map { "+ \($0)" }
    }

    // `Mirror` gives its children as `Any`, so these methods cannot name a better type.
    private mutating func add(_ value: Any, at path: String) {
        let mirror = Mirror(reflecting: value)
        if value is any Confidential {
            addLine(Self.hidden, at: path)
        } else if let text = value as? String {
            addLine(text.debugDescription, at: path)
        } else if mirror.children.isEmpty || value is Duration
            || value is any LosslessStringConvertible
        {
            addLine(String(describing: value), at: path)
        } else if mirror.displayStyle == .class {
            // An object may point back at its owner, and is no part of a value's equality.
            addLine(String(describing: mirror.subjectType), at: path)
        } else {
            addChildren(of: mirror, at: path)
        }
    }

    private mutating func addChildren(of mirror: Mirror, at path: String) {
        switch mirror.displayStyle {
        case .optional:
            for child in mirror.children {
                add(child.value, at: path)
            }
        case .set, .dictionary:
            addUnordered(mirror.children, at: path)
        default:
            for (index, child) in mirror.children.enumerated() {
                add(child.value, at: Self.path(path, to: child.label, index: index))
            }
        }
    }

    /// Sorts the members, since two equal sets may list theirs in different orders.
    private mutating func addUnordered(_ members: Mirror.Children, at path: String) {
        let texts = members.map { member in
            var dump = self
            dump.lines = []
            dump.add(member.value, at: "")
            return dump.lines.joined(separator: ", ")
        }
        for text in texts.sorted() {
            addLine("(\(text))", at: path)
        }
    }

    private mutating func addLine(_ text: String, at path: String) {
        lines.append(path.isEmpty ? text : "\(path): \(text)")
    }

    private static func path(_ parent: String, to label: String?, index: Int) -> String {
        guard let label else { return "\(parent)[\(index)]" }
        // The members of a tuple are called `.0` and `.1`, and so bring their own dot.
        return parent.isEmpty || label.hasPrefix(".") ? parent + label : "\(parent).\(label)"
    }
}
