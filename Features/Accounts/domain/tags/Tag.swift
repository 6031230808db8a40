import CoreDomain

/// A label that cuts across categories, such as "Holiday" or "Tax". A transaction can have
/// several, and a tag exists for as long as a transaction has it.
///
///     try Tag.checked(Tag.names(in: "tax, Holiday,TAX"))  // ["Holiday", "tax"]
struct Tag: Equatable, Sendable, Identifiable {
    /// It parts the names in a list, so no name can contain it.
    static let separator: Character = ","
    /// Nobody gives one transaction this many, and the limit keeps a row small.
    static let mostOnOneTransaction = 50

    let name: String
    let transactionCount: Int

    var id: String { name }

    /// The names in a typed list, without blank ones.
    static func names(in list: String) -> [String] {
        list.unicodeScalars
            .split(whereSeparator: separator.unicodeScalars.contains)
            .compactMap { String($0).nonBlank }
    }

    /// The typed name with its spaces tidied, if it can be a tag's.
    static func checked(name typed: String) throws(AccountsError) -> String {
        guard !typed.unicodeScalars.contains(where: separator.unicodeScalars.contains),
            let name = try? Name.checked(typed)
        else {
            throw .tag(.invalidName(typed))
        }
        return name
    }

    /// The names as one transaction keeps them: each once, and in alphabetical order. Of two
    /// spellings of a name, the first stays.
    static func checked(_ typed: [String]) throws(AccountsError) -> [String] {
        var namesByKey: [String: String] = [:]
        for name in try typed.reversed().map(checked(name:)) {
            namesByKey[Name.key(name)] = name
        }
        guard namesByKey.count <= mostOnOneTransaction else { throw .tag(.tooMany) }
        return namesByKey.keys.sorted().compactMap { namesByKey[$0] }
    }
}

extension Transaction {
    /// Takes tags away and then adds others. Letter case does not matter.
    mutating func retag(adding added: [String], removing removed: [String]) throws(AccountsError) {
        let removedKeys = Set(removed.map(Name.key))
        let kept = tags.filter { !removedKeys.contains(Name.key($0)) }
        tags = try Tag.checked(kept + added)
    }
}
