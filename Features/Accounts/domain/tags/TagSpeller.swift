import CoreDomain

/// Gives typed tags the spelling that the books already use.
///
///     try TagSpeller(tags).spelling(of: "holiday")  // "Holiday"
struct TagSpeller {
    private let namesByKey: [String: String]

    /// Reads the tags once, so make one speller for a whole operation.
    init(_ tags: any TagStore) throws {
        let entries = try tags.all().map { tag in (Name.key(tag.name), tag.name) }
        namesByKey = Dictionary(entries, uniquingKeysWith: min)
    }

    /// The books' spelling, or the typed one for a new tag.
    func spelling(of typed: String) throws(AccountsError) -> String {
        let name = try Tag.checked(name: typed)
        return namesByKey[Name.key(name)] ?? name
    }

    /// The books' spelling of a tag that must be in use.
    func known(_ typed: String) throws(AccountsError) -> String {
        guard let name = namesByKey[Name.key(typed)] else {
            throw .tag(.unknown(typed, nearest: typed.nearest(among: namesByKey.values.sorted())))
        }
        return name
    }

    /// The draft with its tags as they would be stored.
    func respelling(_ draft: TransactionDraft) throws(AccountsError) -> TransactionDraft {
        var respelled = draft
        respelled.addedTags = try draft.addedTags.map(spelling)
        respelled.removedTags = try draft.removedTags.map(known)
        return respelled
    }
}
