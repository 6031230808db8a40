import CoreDomain

/// The rules for what users call their accounts and categories.
enum Name {
    static let longest = 80

    /// The name with its spaces tidied.
    static func checked(_ typed: String) throws(AccountsError) -> String {
        let name = typed.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        let hasControlCode = name.unicodeScalars.contains { $0.properties.generalCategory == .control }
        guard (1...longest).contains(name.count), !hasControlCode else { throw .invalidName(typed) }
        return name
    }

    /// What two spellings of one name have in common.
    static func key(_ name: String) -> String {
        name.split(whereSeparator: \.isWhitespace).joined(separator: " ").lowercased()
    }
}

extension String {
    /// Trimmed, or `nil` if nothing is left.
    var nonBlank: String? { trimmed.isEmpty ? nil : trimmed }
}
