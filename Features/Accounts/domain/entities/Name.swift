import CoreDomain

/// The rules for what users call their accounts and categories.
enum Name {
    static let longest = 80

    /// The name with its spaces tidied.
    static func checked(_ typed: String) throws(AccountsError) -> String {
        let name = typed.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        let hasControlCode = name.unicodeScalars.contains {
            $0.properties.generalCategory == .control
        }
        guard name.isVisible, name.count <= longest, !hasControlCode else {
            throw .invalidName(typed)
        }
        return name
    }

    /// A name that a category may have.
    static func category(_ typed: String) throws(AccountsError) -> String {
        guard !meansNoCategory(typed) else { throw .reservedCategory(typed.trimmed) }
        return try checked(typed)
    }

    static func meansNoCategory(_ name: String) -> Bool {
        ["uncategorised", "uncategorized"].contains(key(name))
    }

    static func isSame(_ first: String, _ second: String) -> Bool { key(first) == key(second) }

    /// What two spellings of one name have in common.
    static func key(_ name: String) -> String {
        name.split(whereSeparator: \.isWhitespace).joined(separator: " ").lowercased()
    }
}

extension String {
    /// Whether it has more than white space and characters that are not drawn, such as a zero-width space.
    var isVisible: Bool {
        unicodeScalars.contains {
            !$0.properties.isWhitespace && !$0.properties.isDefaultIgnorableCodePoint
        }
    }
}
