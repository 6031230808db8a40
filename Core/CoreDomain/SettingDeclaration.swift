/// A `Setting` without its type, so that all of them can be listed, checked and set as text.
public struct SettingDeclaration: Equatable, Sendable {
    /// What a setting takes.
    package enum Kind: Equatable, Sendable {
        case toggle
        case text
        case number(ClosedRange<Int>)
        case choice([String])
    }

    /// Scripts and other programs' files spell a toggle in these ways too.
    private static let toggleSynonyms = ["true": "on", "yes": "on", "false": "off", "no": "off"]

    package let name: String
    package let kind: Kind
    package let defaultText: String
    package let help: String

    /// Every value that it takes, or none for a text or a number.
    package var choices: [String] {
        switch kind {
        case .toggle: ["on", "off"]
        case .choice(let choices): choices
        case .text, .number: []
        }
    }

    /// What it takes, in words, such as "on or off".
    package var expectation: String {
        switch kind {
        case .text: "any text"
        case .number(let range): "a whole number from \(range.lowerBound) to \(range.upperBound)"
        case .toggle, .choice: choices.joinedAsAlternatives
        }
    }

    /// The text in the form that is stored. Throws, with the choices, if the setting cannot take it.
    package func validate(_ text: String) throws(Fault) -> String {
        guard let accepted = storedForm(of: text) else {
            throw Fault("\(name) cannot be “\(text)”.", remedy: "Give \(expectation).")
        }
        return accepted
    }

    private func storedForm(of text: String) -> String? {
        let word = text.trimmed.lowercased()
        switch kind {
        case .text:
            return text
        case .number(let range):
            guard let number = Int(word), range.contains(number) else { return nil }
            return String(number)
        case .toggle:
            return choices.contains(word) ? word : Self.toggleSynonyms[word]
        case .choice:
            return choices.first { $0.lowercased() == word }
        }
    }
}

extension [SettingDeclaration] {
    /// The setting with that name. Throws, with the names that there are, if none has it.
    package func named(_ name: String) throws(Fault) -> SettingDeclaration {
        if let match = first(where: { $0.name == name.trimmed.lowercased() }) {
            return match
        }

        let names = map(\.name)
        let suggestion = name.nearest(among: names).map { "Did you mean \($0)? " } ?? ""
        throw Fault(
            "There is no setting called “\(name)”.",
            remedy: "\(suggestion)Choose \(names.joinedAsAlternatives)."
        )
    }
}

extension [String] {
    /// Such as "red, green or blue".
    fileprivate var joinedAsAlternatives: String {
        guard count > 1, let last else { return joined() }
        return "\(dropLast().joined(separator: ", ")) or \(last)"
    }
}
