/// The files that the user wants to import, and what the user says about their poems.
struct ImportRequest: Equatable, Sendable {
    /// Files and folders.
    let paths: [String]
    var title: String?
    var author: String?
    var split = SplitRule.auto
    var corrections = SplitCorrections()

    /// The user's title replaces the one in the file.
    func title(replacing found: String?) -> String? {
        title ?? found
    }

    /// A poet that was read from free text may be wrong, so the user's word replaces it.
    func author(replacingGuess guess: String?) -> String? {
        author ?? guess
    }

    /// A record states its poet for certain, so the user's word only fills a gap.
    func author(unlessStated stated: String?) -> String? {
        stated ?? author
    }
}
