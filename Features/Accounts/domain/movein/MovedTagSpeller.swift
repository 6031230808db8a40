/// Gives the tags of foreign records the spelling that the books use, or else the file's first.
struct MovedTagSpeller {
    private let stored: TagSpeller
    private var namesByKey: [String: String] = [:]

    init(_ tags: any TagStore) throws {
        stored = try TagSpeller(tags)
    }

    mutating func spelling(of name: String) throws(AccountsError) -> String {
        let key = Name.key(name)
        let spelling = try stored.spelling(of: namesByKey[key] ?? name)
        namesByKey[key] = spelling
        return spelling
    }
}
