/// A parameter as help and completions describe it.
package struct Syntax: Hashable, Sendable {
    /// The name with its dashes, or `nil` for an argument.
    package var option: String?
    /// The name of the value, or `nil` for a flag.
    package var placeholder: String?
    package var help: String
    package var isRequired = false
    package var repeats = false
    var offers = Offers()

    /// Such as `--name NAME` or `FILE…`.
    package var label: String {
        let words = [option, placeholder].compactMap(\.self)
        return words.joined(separator: " ") + (repeats ? "…" : "")
    }

    /// The fixed values that a shell can offer.
    package var choices: [String] {
        offers.choices
    }

    var isFlag: Bool {
        placeholder == nil
    }

    /// All that a shell can offer, the user's own names included. Without any, it offers files.
    package func completions() async throws -> [String] {
        let names = try await offers.loadNames?() ?? []
        return choices + names
    }

    package static func == (lhs: Syntax, rhs: Syntax) -> Bool {
        lhs.label == rhs.label && lhs.help == rhs.help
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(label)
    }
}

/// What a shell can offer for a value.
struct Offers: Sendable {
    var choices: [String] = []
    var loadNames: (@Sendable () async throws -> [String])?
}
