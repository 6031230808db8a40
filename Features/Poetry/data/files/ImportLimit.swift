import CoreDomain

/// A bound on one import, far above any real library, which keeps its memory and time reasonable.
struct ImportLimit {
    static let megabytes = 100
    static let bytes = ImportLimit(maximum: megabytes * 1_000_000, description: "\(megabytes) MB")
    static let poems = ImportLimit(maximum: 500_000, description: "500,000 poems")
    static let lines = ImportLimit(maximum: 3_000_000, description: "3,000,000 lines in a file")

    let maximum: Int
    let description: String

    func check(_ count: Int) throws(Fault) {
        guard count > maximum else { return }
        throw Fault(
            "The import is over the limit of \(description).",
            remedy: "Import it in smaller parts."
        )
    }
}
