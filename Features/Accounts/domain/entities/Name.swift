import CoreDomain

/// The rules for what users call their accounts and categories.
///
///     try Name.checked("  My   card ")    // "My card"
///     Name.isSame("My card", "MY CARD")  // true
enum Name {
    /// The most characters in a name, so that one always fits on a line.
    static let longest = 80

    /// Reports use this word for having no category, in either spelling.
    private static let wordsForNoCategory = ["uncategorised", "uncategorized"]

    /// The typed name with its spaces tidied, if it can be a name at all.
    static func checked(_ typed: String) throws(AccountsError) -> String {
        let name = withSingleSpaces(typed)
        let hasControlCode = name.unicodeScalars.contains { scalar in
            scalar.properties.generalCategory == .control
        }
        guard name.isVisible, name.count <= longest, !hasControlCode else {
            throw .invalidName(typed)
        }
        return name
    }

    /// The same for a category, which must not be called "Uncategorised".
    static func category(_ typed: String) throws(AccountsError) -> String {
        guard !meansNoCategory(typed) else { throw .reservedCategory(typed.trimmed) }
        return try checked(typed)
    }

    static func meansNoCategory(_ name: String) -> Bool {
        wordsForNoCategory.contains(key(name))
    }

    /// Whether two names differ in no more than letter case and spacing.
    static func isSame(_ first: String, _ second: String) -> Bool {
        key(first) == key(second)
    }

    /// What all spellings of one name have in common, for use in a dictionary or a set.
    static func key(_ name: String) -> String {
        withSingleSpaces(name).lowercased()
    }

    private static func withSingleSpaces(_ text: String) -> String {
        guard !isTidyASCII(text) else { return text }
        return text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }

    /// Most names need no tidying, and their bytes show that quickly. It matters because every
    /// payee in the books gets a key when a form opens.
    private static func isTidyASCII(_ text: String) -> Bool {
        let space = UInt8(ascii: " ")
        var previous = space
        for byte in text.utf8 {
            let isPrintable = (space...UInt8(ascii: "~")).contains(byte)
            let isSpareSpace = byte == space && previous == space
            guard isPrintable, !isSpareSpace else { return false }
            previous = byte
        }
        return previous != space
    }
}

extension String {
    /// Whether anything would be drawn. White space and a zero-width space, for example, are not.
    var isVisible: Bool {
        unicodeScalars.contains { scalar in
            !scalar.properties.isWhitespace && !scalar.properties.isDefaultIgnorableCodePoint
        }
    }
}
