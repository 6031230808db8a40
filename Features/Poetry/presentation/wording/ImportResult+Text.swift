import CorePresentation

extension ImportResult {
    /// The notes of a large edition have hundreds of headings.
    private static let mostHeadingsListed = 8

    /// For example, `Left out as not poems: Preface; Notes.`
    var leftOutNotice: String? {
        guard !leftOut.isEmpty else { return nil }

        let listed = leftOut.prefix(Self.mostHeadingsListed).joined(separator: "; ")
        let unlistedCount = leftOut.count - Self.mostHeadingsListed
        let rest = unlistedCount > 0 ? "; and \(unlistedCount.grouped) more" : ""
        return "Left out as not poems: \(listed)\(rest)."
    }
}
