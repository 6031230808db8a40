import CoreDomain

/// Bounds on one import, far above any real library, which keep it within reasonable memory and time.
struct ImportLimit {
    static let megabytes = 100
    static let bytes = ImportLimit(most: megabytes * 1_000_000, words: "\(megabytes) MB")
    static let poems = ImportLimit(most: 500_000, words: "500,000 poems")
    static let lines = ImportLimit(most: 3_000_000, words: "3,000,000 lines in a file")

    let most: Int
    let words: String

    func check(_ count: Int) throws(Fault) {
        guard count > most else { return }
        throw Fault(
            "The import is over the limit of \(words).",
            remedy: "Import it in smaller parts."
        )
    }
}
